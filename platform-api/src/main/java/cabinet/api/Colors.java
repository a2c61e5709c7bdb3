package cabinet.api;

/** Cabinet's palette, and arithmetic on colours. A colour is an {@code int}, {@code 0xAARRGGBB}. */
public final class Colors {
    /** Behind everything. */
    public static final int BACKGROUND = 0xFF0E1117;
    /** A panel on the background. */
    public static final int PANEL = 0xFF161B25;
    /** A button or row on a panel. */
    public static final int RAISED = 0xFF212838;
    /** Borders and rules. */
    public static final int LINE = 0xFF2C3547;
    /** Text. */
    public static final int TEXT = 0xFFE8ECF4;
    /** Captions and lesser text. */
    public static final int MUTED = 0xFF8F99AD;
    /** The focus, and the figure that matters most. */
    public static final int ACCENT = 0xFFFFB454;
    /** Success. */
    public static final int GOOD = 0xFF5AD19A;
    /** Failure or danger. */
    public static final int BAD = 0xFFFF7A7A;
    /** White, which as a tint leaves a sprite as it is. */
    public static final int WHITE = 0xFFFFFFFF;

    private Colors() {}

    /** Returns the colour with its opacity multiplied by a factor, which is kept within 0 to 1. */
    public static int fade(int color, double opacity) {
        return mix(color & 0xFFFFFF, color, opacity);
    }

    /** Returns the colour a fraction of the way from one to another; the fraction is kept within 0 to 1. */
    public static int mix(int from, int to, double fraction) {
        int weight = (int) (Math.max(0, Math.min(1, fraction)) * 256);
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            mixed |= (((from >>> shift) & 0xFF) * (256 - weight) + ((to >>> shift) & 0xFF) * weight) >> 8 << shift;
        }
        return mixed;
    }
}
