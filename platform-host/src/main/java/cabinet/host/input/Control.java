package cabinet.host.input;

import cabinet.api.Key;
import java.util.regex.Pattern;

/** One physical key, button or stick direction, on a gamepad or on the {@link #KEYBOARD}, which includes the mouse. */
record Control(int device, Key key) {
    static final int KEYBOARD = -1;

    private static final Pattern WRITING =
            Pattern.compile("[A-Z]|(DIGIT|NUMPAD)_.+|SPACE|ENTER|BACKSPACE|CAPS_LOCK|MINUS|EQUALS|.+_BRACKET"
                    + "|BACKSLASH|SEMICOLON|APOSTROPHE|GRAVE|COMMA|PERIOD|SLASH|ISO_EXTRA");

    boolean onPad() {
        return device != KEYBOARD;
    }

    /** Returns whether it may be the start of a chord, or of a shortcut of the desktop's. */
    boolean isModifier() {
        return key.compareTo(Key.LEFT_SHIFT) >= 0 && key.compareTo(Key.RIGHT_ALT) <= 0;
    }

    /** Returns whether it is used in writing text, in any layout. */
    boolean writes() {
        return isModifier() || WRITING.matcher(key.name()).matches();
    }
}
