/** A run in the window, with its pause menu and its results. */
@NullMarked
package cabinet.host.screens.play;

import org.jspecify.annotations.NullMarked;
