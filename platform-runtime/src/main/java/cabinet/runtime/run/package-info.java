/** Plays one game with no window: injection, ticks, the journal, undo and seeking. */
@NullMarked
package cabinet.runtime.run;

import org.jspecify.annotations.NullMarked;
