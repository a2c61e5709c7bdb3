/** The replay viewer. */
@NullMarked
package cabinet.host.screens.replay;

import org.jspecify.annotations.NullMarked;
