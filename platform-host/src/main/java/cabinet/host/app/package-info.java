/** The program's entry point and its wiring. */
@NullMarked
package cabinet.host.app;

import org.jspecify.annotations.NullMarked;
