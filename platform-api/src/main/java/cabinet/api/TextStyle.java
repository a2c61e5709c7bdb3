package cabinet.api;

import cabinet.api.HostAccess.Align;
import cabinet.api.HostAccess.Lettering;
import cabinet.api.HostAccess.Weight;

/** How text is set. Immutable, so keep styles in constants; each modifier returns a new one. */
public final class TextStyle {
    final Lettering parts;

    private TextStyle(Lettering parts) {
        this.parts = parts;
    }

    /** Makes a regular, left-aligned style with a font size in logical units. */
    public static TextStyle of(double size) {
        return new TextStyle(
                new Lettering(size, Weight.REGULAR, Align.LEFT, Double.POSITIVE_INFINITY, 1, 0, false, null));
    }

    /** Returns this style in one of the game's own fonts, on which {@link #medium} and {@link #bold} have no effect. */
    public TextStyle font(Font font) {
        return new TextStyle(parts.in(font));
    }

    /** Returns this style with heavier letters, for labels. */
    public TextStyle medium() {
        return new TextStyle(parts.with(Weight.MEDIUM, parts.align()));
    }

    /** Returns this style with the heaviest letters, for titles and figures. */
    public TextStyle bold() {
        return new TextStyle(parts.with(Weight.BOLD, parts.align()));
    }

    /** Returns this style with the middle of each line at the x given to {@link Canvas#text}. */
    public TextStyle centered() {
        return new TextStyle(parts.with(parts.weight(), Align.CENTER));
    }

    /** Returns this style with the end of each line at the x given to {@link Canvas#text}. */
    public TextStyle right() {
        return new TextStyle(parts.with(parts.weight(), Align.RIGHT));
    }

    /** Returns this style for one line that is made up to a fifth smaller, then cut with an ellipsis, to fit a width. */
    public TextStyle fit(double width) {
        return wrap(width, 1);
    }

    /** Returns this style for text that wraps at a width and at line ends. Lines are 1.4 sizes apart, or in a font from a PNG one pixel more than a cell; the last is cut. */
    public TextStyle wrap(double width, int lines) {
        return new TextStyle(parts.within(width, lines));
    }

    /** Returns this style with extra room between letters, as a fraction of the size. */
    public TextStyle spaced(double fraction) {
        return new TextStyle(parts.spaced(fraction, parts.evenDigits()));
    }

    /** Returns this style with digits of equal width, so that a running number does not jitter. */
    public TextStyle evenDigits() {
        return new TextStyle(parts.spaced(parts.spacing(), true));
    }

    /** Returns the font size in logical units. */
    public double size() {
        return parts.size();
    }
}
