/** What Classic, Stages and Practice each add to a board. */
@NullMarked
package cabinet.slidepuzzle.modes;

import org.jspecify.annotations.NullMarked;
