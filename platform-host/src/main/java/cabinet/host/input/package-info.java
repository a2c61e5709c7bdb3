/** Turns the events of keyboard, mouse and gamepads into game actions by seat, host actions and menu commands. */
@NullMarked
package cabinet.host.input;

import org.jspecify.annotations.NullMarked;
