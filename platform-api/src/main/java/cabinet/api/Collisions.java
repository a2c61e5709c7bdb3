package cabinet.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Contact tests, whose arithmetic is the same on every machine and in every release. The host's overlay shows whatever
 * is tested here. Shapes that only share an edge do not overlap. Valid only during {@link Game#collide}.
 */
public interface Collisions {
    /** Receives two shapes that overlap. */
    @FunctionalInterface
    interface Pair {
        /** Receives their indices in the list, the lower first. */
        void touch(int first, int second);
    }

    /** Returns whether two shapes overlap. */
    boolean overlap(Shape a, Shape b);

    /** Returns whether a shape overlaps a filled cell of a mask, where {@link Mask#place} put it. Here and in a
     * sweep, the space around the mask is free. */
    boolean overlap(Shape shape, Mask mask);

    /**
     * Returns where {@code moving} would first meet {@code still} on its way by (dx, dy), or null if it would not. Shapes
     * that already overlap meet at time 0, unless the movement leads apart. Nothing is moved.
     */
    @Nullable
    Hit sweep(Shape moving, double dx, double dy, Shape still);

    /**
     * Returns where a shape would first meet any of a list, or null if it would not. {@link Hit#index} tells which; of
     * two met at the same time, it is the earlier in the list. The moving shape is skipped if the list holds it.
     */
    @Nullable
    Hit sweep(Shape moving, double dx, double dy, List<Shape> still);

    /** Returns where a shape would first meet a filled cell of a mask, or null if it would not. */
    @Nullable
    Hit sweep(Shape moving, double dx, double dy, Mask mask);

    /** Moves a shape the least way that puts it wholly inside a box, and returns whether it had to. A shape too large for
     * the box is centred on it. */
    boolean keepInside(Shape shape, Shape box);

    /**
     * Reports every overlapping pair once, in time near linear and sorted by the first index, then the second.
     * Pairs are found by the positions at the call, so the receiver may move shapes.
     */
    void pairs(List<Shape> shapes, Pair receiver);

    /** Does {@link Mask#fits} and shows it in the overlay. */
    boolean fits(Mask field, Mask piece, int x, int y);

    /** Does {@link Mask#slide} and shows it in the overlay. */
    int slide(Mask field, Mask piece, int x, int y, int dx, int dy);

    /** Returns whether a shape overlaps a polygon. */
    boolean overlap(Shape shape, Polygon polygon);

    /** Returns whether two polygons overlap. */
    boolean overlap(Polygon a, Polygon b);

    /** Returns whether a shape overlaps anything in a terrain, one-way parts included. */
    boolean overlap(Shape shape, Terrain terrain);

    /**
     * Returns where the line from (x, y) to (x + dx, y + dy) first meets a terrain, or null if it does not. A ray that
     * begins inside something solid meets it at time 0. One-way parts stop it only from above.
     */
    @Nullable
    Hit ray(double x, double y, double dx, double dy, Terrain terrain);

    /**
     * Moves a body by (dx, dy), however far that is, sliding along what it meets. This is for a view from above, and for
     * things that fly. A body that begins a little inside something solid is first pushed out.
     */
    Contacts move(Shape body, double dx, double dy, Terrain terrain);

    /**
     * Does {@link #move} for a body seen from the side, which gravity pulls down. A surface of up to 53 degrees is a floor:
     * the body stands still on it, covers the whole of dx up and down it, and rides along if it moves. Only a negative
     * dy, or a ledge, takes the body off the floor.
     */
    Contacts walk(Shape body, double dx, double dy, Terrain terrain);

    /** Lets a body that stands on nothing but one-way parts sink into them, so that it falls. Returns whether it did. */
    boolean drop(Shape body, Terrain terrain);
}
