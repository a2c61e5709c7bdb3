package cabinet.api;

/** Curves that turn the steady progress of an animation into natural movement. */
public final class Ease {
    private Ease() {}

    /** Returns a value that leaves 0 fast and comes to rest at 1. The fraction is kept within 0 to 1. */
    public static double out(double fraction) {
        double left = 1 - Math.max(0, Math.min(1, fraction));
        return 1 - left * left * left;
    }
}
