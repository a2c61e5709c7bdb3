/** Contact tests for boxes, circles and masks, in arithmetic that gives the same bits on every machine. */
@NullMarked
package cabinet.runtime.collision;

import org.jspecify.annotations.NullMarked;
