/** The window, its OpenGL context and the raw events of keyboard, mouse and gamepads, through SDL3. */
@NullMarked
package cabinet.host.window;

import org.jspecify.annotations.NullMarked;
