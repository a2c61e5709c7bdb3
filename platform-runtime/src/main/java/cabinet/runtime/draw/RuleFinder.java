package cabinet.runtime.draw;

/**
 * Tells a lone hairline from a strip that tiles an area with its neighbours. At a fractional scale, hairlines should all
 * be equally thick, whereas strips must share their edges to leave no seams; no one rounding does both.
 */
final class RuleFinder {
    private static final double THICKEST = 2;
    private static final double SLENDERNESS = 8;
    private static final double TOUCHING = 1e-6;

    private final ListWriter writer;

    // The rectangle before this one.
    private int ruleQuad;
    private boolean rule;
    private double left;
    private double top;
    private double right;
    private double bottom;

    RuleFinder(ListWriter writer) {
        this.writer = writer;
    }

    void reset() {
        rule = false;
        left = top = right = bottom = Double.NaN;
    }

    /** Looks at a rectangle that has just been written as a {@link Quad#BOX}. */
    void consider(double x, double y, double width, double height) {
        if (rule && adjoins(right - left < bottom - top, x, y, width, height)) {
            writer.changeKind(ruleQuad, Quad.BOX);
        }
        boolean vertical = width < height;
        double thickness = vertical ? width : height;
        rule = thickness <= THICKEST
                && (vertical ? height : width) >= SLENDERNESS * thickness
                && !adjoins(vertical, x, y, width, height);
        if (rule) {
            ruleQuad = writer.quadCount() - 1;
            writer.changeKind(ruleQuad, Quad.RULE);
        }
        left = x;
        top = y;
        right = x + width;
        bottom = y + height;
    }

    private boolean adjoins(boolean sideBySide, double x, double y, double width, double height) {
        return sideBySide
                ? Math.abs(x - right) < TOUCHING || Math.abs(x + width - left) < TOUCHING
                : Math.abs(y - bottom) < TOUCHING || Math.abs(y + height - top) < TOUCHING;
    }
}
