/** The loop around one run: real time becomes ticks, and frames come back without the window ever waiting on a game. */
@NullMarked
package cabinet.host.play;

import org.jspecify.annotations.NullMarked;
