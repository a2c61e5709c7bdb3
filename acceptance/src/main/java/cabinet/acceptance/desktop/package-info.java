/** Drives the built product from outside, on a virtual X11 desktop; shared by the window tests and the soak. */
@NullMarked
package cabinet.acceptance.desktop;

import org.jspecify.annotations.NullMarked;
