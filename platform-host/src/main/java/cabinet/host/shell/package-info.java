/** What every screen stands on: the stack of screens, the services they share and the loop that draws them. */
@NullMarked
package cabinet.host.shell;

import org.jspecify.annotations.NullMarked;
