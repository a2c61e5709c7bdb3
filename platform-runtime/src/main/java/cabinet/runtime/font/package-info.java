/** Reads fonts and lays text out in them, for drawing and for measuring. It needs no OpenGL. */
@NullMarked
package cabinet.runtime.font;

import org.jspecify.annotations.NullMarked;
