package cabinet.api;

/** How text is set. Immutable, so keep styles in constants; each modifier returns a new one. */
public final class TextStyle {
    /** How heavy the letters are. */
    public enum Weight {
        /** For sentences. */
        REGULAR,
        /** For labels. */
        MEDIUM,
        /** For titles and figures. */
        BOLD
    }

    /** Which part of a line lies at the x given to {@link Canvas#text}. */
    public enum Align {
        /** Its start. */
        LEFT,
        /** Its middle. */
        CENTER,
        /** Its end. */
        RIGHT
    }

    private final double size;
    private Weight weight = Weight.REGULAR;
    private Align align = Align.LEFT;
    private double maxWidth = Double.POSITIVE_INFINITY;
    private int maxLines = 1;
    private double spacing;
    private boolean evenDigits;

    private TextStyle(double size) {
        this.size = size;
    }

    /** Makes a regular, left-aligned style with a font size in logical units. */
    public static TextStyle of(double size) {
        return new TextStyle(size);
    }

    /** Returns this style with {@link Weight#MEDIUM}. */
    public TextStyle medium() {
        TextStyle copy = copy();
        copy.weight = Weight.MEDIUM;
        return copy;
    }

    /** Returns this style with {@link Weight#BOLD}. */
    public TextStyle bold() {
        TextStyle copy = copy();
        copy.weight = Weight.BOLD;
        return copy;
    }

    /** Returns this style with {@link Align#CENTER}. */
    public TextStyle centered() {
        TextStyle copy = copy();
        copy.align = Align.CENTER;
        return copy;
    }

    /** Returns this style with {@link Align#RIGHT}. */
    public TextStyle right() {
        TextStyle copy = copy();
        copy.align = Align.RIGHT;
        return copy;
    }

    /** Returns this style for one line that is made up to a fifth smaller, then cut with an ellipsis, to fit a width. */
    public TextStyle fit(double width) {
        return wrap(width, 1);
    }

    /** Returns this style for text that wraps at a width and at line ends. Lines are 1.4 sizes apart; the last is cut. */
    public TextStyle wrap(double width, int lines) {
        TextStyle copy = copy();
        copy.maxWidth = width;
        copy.maxLines = lines;
        return copy;
    }

    /** Returns this style with extra room between letters, as a fraction of the size. */
    public TextStyle spaced(double fraction) {
        TextStyle copy = copy();
        copy.spacing = fraction;
        return copy;
    }

    /** Returns this style with digits of equal width, so that a running number does not jitter. */
    public TextStyle evenDigits() {
        TextStyle copy = copy();
        copy.evenDigits = true;
        return copy;
    }

    private TextStyle copy() {
        TextStyle copy = new TextStyle(size);
        copy.weight = weight;
        copy.align = align;
        copy.maxWidth = maxWidth;
        copy.maxLines = maxLines;
        copy.spacing = spacing;
        copy.evenDigits = evenDigits;
        return copy;
    }

    /** Returns the font size in logical units. */
    public double size() {
        return size;
    }

    /** Returns the weight. */
    public Weight weight() {
        return weight;
    }

    /** Returns the alignment. */
    public Align align() {
        return align;
    }

    /** Returns the width that text must fit, or infinity. */
    public double maxWidth() {
        return maxWidth;
    }

    /** Returns the most lines that text may take. */
    public int maxLines() {
        return maxLines;
    }

    /** Returns the extra room between letters, as a fraction of the size. */
    public double spacing() {
        return spacing;
    }

    /** Returns whether all digits are equally wide. */
    public boolean hasEvenDigits() {
        return evenDigits;
    }
}
