/** Scripts: text that plays a game with no window, one command a line. */
@NullMarked
package cabinet.runtime.script;

import org.jspecify.annotations.NullMarked;
