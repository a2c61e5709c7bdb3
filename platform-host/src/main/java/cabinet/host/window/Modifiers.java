package cabinet.host.window;

/** The modifiers held with a key. {@code command} is the one that makes shortcuts: Ctrl, or Command on macOS. */
public record Modifiers(boolean command, boolean shift, boolean alt) {
    public static final Modifiers NONE = new Modifiers(false, false, false);
}
