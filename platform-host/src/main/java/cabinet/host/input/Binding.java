package cabinet.host.input;

import cabinet.api.Key;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * A key or a chord. A plain key is a position; a chord's letter is the one printed on the key, so Ctrl+Z is where the
 * player's layout has it. Ctrl+C is always {@link Key#COPY}.
 *
 * @param command whether Ctrl, or Command on macOS, is held
 * @param shift whether Shift is held too; only in a chord
 */
public record Binding(Key key, boolean command, boolean shift) {
    public Binding {
        if (key == Key.COPY || (key == Key.C && command && !shift)) {
            key = Key.COPY;
            command = false;
        }
        shift &= command;
    }

    public static Binding of(Key key) {
        return new Binding(key, false, false);
    }

    public static Binding chord(Key key) {
        return new Binding(key, true, false);
    }

    /** Reads a {@link #name}, whatever its letter case and spacing; also "5" for "digit_5", "esc" and "cmd". */
    public static Optional<Binding> parse(String text) {
        List<String> parts = Arrays.stream(text.toUpperCase(Locale.ROOT).split("\\+", -1))
                .map(part -> part.strip().replaceAll("[\\s-]+", "_"))
                .map(Binding::standardSpelling)
                .toList();
        List<String> modifiers = parts.subList(0, parts.size() - 1);
        boolean chord = modifiers.contains("CTRL");
        if (!modifiers.isEmpty() && !(chord && Set.of("CTRL", "SHIFT").containsAll(modifiers))) {
            return Optional.empty();
        }
        return Arrays.stream(Key.values())
                .filter(key -> key.name().equals(parts.get(parts.size() - 1)))
                .filter(key -> !chord || !of(key).onPad())
                .findFirst()
                .map(key -> new Binding(key, chord, modifiers.contains("SHIFT")));
    }

    private static String standardSpelling(String word) {
        return switch (word) {
            case "CMD", "COMMAND", "CONTROL" -> "CTRL";
            case "ESC" -> "ESCAPE";
            case "RETURN" -> "ENTER";
            case "DEL" -> "DELETE";
            default -> word.matches("[0-9]") ? "DIGIT_" + word : word;
        };
    }

    /** Returns the form for the settings file, such as "left_shift" or "ctrl+shift+z". */
    public String name() {
        return (command ? "ctrl+" : "") + (shift ? "shift+" : "") + key.name().toLowerCase(Locale.ROOT);
    }

    boolean isChord() {
        return command || key == Key.COPY;
    }

    public boolean onPad() {
        return key.name().startsWith("PAD_");
    }
}
