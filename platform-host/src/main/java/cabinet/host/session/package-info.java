/** The life of a run and of a replay being watched, with no knowledge of the window. */
@NullMarked
package cabinet.host.session;

import org.jspecify.annotations.NullMarked;
