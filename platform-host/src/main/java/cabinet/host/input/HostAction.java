package cabinet.host.input;

import cabinet.api.Key;
import java.util.List;
import java.util.Locale;

/** What the player can ask of the host itself. A game's own binding beats these, except that Escape always pauses. */
public enum HostAction {
    PAUSE("Pause", Binding.of(Key.ESCAPE), Binding.of(Key.PAD_START)),
    LAUNCHER("Launcher", Binding.of(Key.F1)),
    RESTART("Restart", Binding.of(Key.R), Binding.of(Key.PAD_BACK)),
    UNDO("Undo", Binding.chord(Key.Z)),
    REDO("Redo", Binding.chord(Key.Y), new Binding(Key.Z, true, true)),
    PASTE("Paste", Binding.chord(Key.V)),
    OVERLAY("Overlay", Binding.of(Key.F3)),
    FULL_SCREEN("Full screen", Binding.of(Key.F11)),
    SCREENSHOT("Screenshot", Binding.of(Key.F12));

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // List.of, of records.
    private final List<Binding> defaults;

    HostAction(String title, Binding... defaults) {
        this.title = title;
        this.defaults = List.of(defaults);
    }

    /** Returns its name in {@link Bindings}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    List<Binding> defaults() {
        return defaults;
    }

    boolean repeats() {
        return this == UNDO || this == REDO;
    }
}
