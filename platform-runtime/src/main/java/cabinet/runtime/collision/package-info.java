/** Contact tests and movement for shapes, masks and terrains, in arithmetic that gives the same bits on every machine. */
@NullMarked
package cabinet.runtime.collision;

import org.jspecify.annotations.NullMarked;
