/** The launcher and every screen that can be reached from it. */
@NullMarked
package cabinet.host.screens;

import org.jspecify.annotations.NullMarked;
