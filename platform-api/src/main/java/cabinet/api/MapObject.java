package cabinet.api;

import org.jspecify.annotations.Nullable;

/**
 * An object of a map. Whatever its kind and its rotation, its place and size are those of the upright box around it, with
 * its layer's offset added.
 */
public interface MapObject {
    /** Returns the name, or {@code ""}. */
    String name();

    /** Returns what Tiled calls its class, or its type in older versions; failing that its tile's, or {@code ""}. */
    String type();

    /** Returns the left edge. */
    double x();

    /** Returns the top edge, also of a tile object. */
    double y();

    /** Returns the width, which is 0 for a point. */
    double width();

    /** Returns the height, which is 0 for a point. */
    double height();

    /** Returns the rotation in radians, clockwise. */
    double angle();

    /** Returns a new array with x and y in the map of each point of the outline or the line, in order. */
    double[] points();

    /** Returns a new shape where the object is: a circle for a round ellipse, and otherwise the box around it. */
    Shape shape();

    /** Returns the tile of a tile object, and null for any other. */
    @Nullable
    Tile tile();

    /** Returns its custom properties, with those of its template and its tile where it does not set them itself. */
    MapProperties properties();
}
