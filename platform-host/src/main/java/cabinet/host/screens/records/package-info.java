/** Score tables, and the lists of finished runs. */
@NullMarked
package cabinet.host.screens.records;

import org.jspecify.annotations.NullMarked;
