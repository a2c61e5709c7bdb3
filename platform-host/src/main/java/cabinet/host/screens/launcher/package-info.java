/** The first screen, where a game, a mode and a stage are chosen. */
@NullMarked
package cabinet.host.screens.launcher;

import org.jspecify.annotations.NullMarked;
