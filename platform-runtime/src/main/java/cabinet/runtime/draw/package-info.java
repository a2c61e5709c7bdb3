/** The draw list: a frame as flat data, and the canvas that records it. */
@NullMarked
package cabinet.runtime.draw;

import org.jspecify.annotations.NullMarked;
