package cabinet.host.input;

import cabinet.api.Key;

/** One physical key, button or stick direction, on a gamepad or on the {@link #KEYBOARD}, which includes the mouse. */
record Control(int device, Key key) {
    static final int KEYBOARD = -1;

    boolean onPad() {
        return device != KEYBOARD;
    }

    /** Returns whether it may be the start of a chord, or of a shortcut of the desktop's. */
    boolean isModifier() {
        return key.compareTo(Key.LEFT_SHIFT) >= 0 && key.compareTo(Key.RIGHT_ALT) <= 0;
    }
}
