/** Draws draw lists with OpenGL 3.3: batching, textures, text and screenshots. */
@NullMarked
package cabinet.host.gl;

import org.jspecify.annotations.NullMarked;
