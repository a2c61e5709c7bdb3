/** What the player hears and feels. */
@NullMarked
package cabinet.tetris.sound;

import org.jspecify.annotations.NullMarked;
