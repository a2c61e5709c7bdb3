/** Joins a running game to the window: its picture, its sounds and the player's devices. */
@NullMarked
package cabinet.host.engine;

import org.jspecify.annotations.NullMarked;
