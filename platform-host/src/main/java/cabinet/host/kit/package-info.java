/** Making a new plugin project. */
@NullMarked
package cabinet.host.kit;

import org.jspecify.annotations.NullMarked;
