package cabinet.chase.rules;

import cabinet.api.Shape;

/** The measures of the place where it all happens. */
public final class Kitchen {
    public static final int WIDTH = 1280;
    public static final int HEIGHT = 720;
    /** The floor lies between the bar of figures and the bar of keys. */
    public static final int TOP = 56;

    public static final int BOTTOM = 672;
    /** The ticks in a second. */
    public static final int SECOND = 60;

    private Kitchen() {}

    public static Shape floor() {
        return Shape.box(WIDTH / 2.0, (TOP + BOTTOM) / 2.0, WIDTH, BOTTOM - TOP);
    }
}
