package cabinet.runtime.collision;

import cabinet.api.Canvas;
import cabinet.api.Collisions;
import cabinet.api.Contacts;
import cabinet.api.Hit;
import cabinet.api.Mask;
import cabinet.api.Polygon;
import cabinet.api.Shape;
import cabinet.api.Terrain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The contact tests of one run, for one thread. A shape at a position that is not finite touches nothing. */
public final class Collider implements Collisions {
    private static final int MOST_PAIRS_HELD = 1 << 22;

    private final Sweep sweep = new Sweep();
    private @Nullable Mover mover;
    private @Nullable PairFinder idleFinder;
    private @Nullable HitboxOverlay overlay;

    /** Starts or stops remembering what is tested, for {@link #drawOverlay}. It changes no answer. */
    public void trace(boolean on) {
        if (on != (overlay != null)) {
            overlay = on ? new HitboxOverlay() : null;
        }
    }

    /** Forgets what was tested so far. */
    public void beginTick() {
        if (mover != null) {
            mover.beginTick();
        }
        if (overlay != null) {
            overlay.clear();
        }
    }

    /** Draws the shapes and masks tested since {@link #beginTick}, if tracing is on. */
    public void drawOverlay(Canvas canvas, double lineThickness) {
        if (overlay != null) {
            overlay.draw(canvas, lineThickness);
        }
    }

    /** Returns the box around each shape that the overlay would show. */
    public List<Shape> tested() {
        return overlay == null ? List.of() : overlay.boxes();
    }

    @Override
    public boolean overlap(Shape a, Shape b) {
        boolean hit = Geometry.overlap(a, a.x(), a.y(), b);
        if (overlay != null) {
            overlay.shape(a, hit);
            overlay.shape(b, hit);
        }
        return hit;
    }

    @Override
    public boolean overlap(Shape shape, Mask mask) {
        boolean hit = Cells.overlap(shape, shape.x(), shape.y(), mask);
        if (overlay != null) {
            overlay.shape(shape, hit);
            overlay.mask(mask);
        }
        return hit;
    }

    @Override
    public @Nullable Hit sweep(Shape moving, double dx, double dy, Shape still) {
        Hit hit = sweep.against(moving, dx, dy, still);
        if (overlay != null) {
            overlay.shape(moving, hit != null);
            overlay.path(moving, dx, dy);
            overlay.shape(still, hit != null);
        }
        return hit;
    }

    @Override
    public @Nullable Hit sweep(Shape moving, double dx, double dy, List<Shape> still) {
        Hit first = null;
        int index = 0;
        for (Shape shape : still) {
            Hit hit = shape.equals(moving) ? null : sweep(moving, dx, dy, shape);
            if (hit != null && (first == null || hit.time() < first.time())) {
                first = new Sweep.Contact(hit.time(), hit.normalX(), hit.normalY(), index);
            }
            index++;
        }
        return first;
    }

    @Override
    public @Nullable Hit sweep(Shape moving, double dx, double dy, Mask mask) {
        Hit hit = sweep.against(moving, dx, dy, mask);
        if (overlay != null) {
            overlay.shape(moving, hit != null);
            overlay.path(moving, dx, dy);
            overlay.mask(mask);
        }
        return hit;
    }

    @Override
    public boolean keepInside(Shape shape, Shape box) {
        if (box.isCircle()) {
            throw new IllegalArgumentException("keepInside keeps a shape inside a box, but was given a circle");
        }
        double x = within(shape.x(), box.x(), (box.width() - shape.width()) / 2);
        double y = within(shape.y(), box.y(), (box.height() - shape.height()) / 2);
        boolean moved = Math.abs(x - shape.x()) > 0 || Math.abs(y - shape.y()) > 0;
        shape.moveTo(x, y);
        if (overlay != null) {
            overlay.shape(box, false);
            overlay.shape(shape, moved);
        }
        return moved;
    }

    /** A shape too large for the box has no room, and is centred. */
    private static double within(double position, double middle, double room) {
        double slack = Math.max(0, room);
        return position < middle - slack ? middle - slack : position > middle + slack ? middle + slack : position;
    }

    @Override
    public void pairs(List<Shape> shapes, Pair receiver) {
        // The finder is taken away while it works, because a receiver may call this method again.
        PairFinder finder = idleFinder == null ? new PairFinder(MOST_PAIRS_HELD) : idleFinder;
        idleFinder = null;
        if (overlay != null) {
            tracePairs(finder, shapes, overlay);
        }
        finder.find(shapes, receiver);
        idleFinder = finder;
    }

    private static void tracePairs(PairFinder finder, List<Shape> shapes, HitboxOverlay overlay) {
        boolean[] touching = new boolean[shapes.size()];
        finder.find(shapes, (first, second) -> {
            touching[first] = true;
            touching[second] = true;
        });
        int index = 0;
        for (Shape shape : shapes) {
            overlay.shape(shape, touching[index++]);
        }
    }

    @Override
    public boolean fits(Mask field, Mask piece, int x, int y) {
        boolean fits = field.fits(piece, x, y);
        if (overlay != null) {
            overlay.mask(field);
            overlay.cells(field, piece, x, y, !fits);
        }
        return fits;
    }

    @Override
    public int slide(Mask field, Mask piece, int x, int y, int dx, int dy) {
        int steps = field.slide(piece, x, y, dx, dy);
        if (overlay != null) {
            overlay.mask(field);
            overlay.cells(field, piece, x + steps * dx, y + steps * dy, steps == 0);
        }
        return steps;
    }

    /** Made at the first use, so that a game with no terrain loads none of its classes. */
    private Mover mover() {
        if (mover == null) {
            mover = new Mover();
        }
        return mover;
    }

    @Override
    public boolean overlap(Shape shape, Polygon polygon) {
        boolean hit = mover().overlap(shape, polygon);
        if (overlay != null) {
            overlay.shape(shape, hit);
            overlay.polygon(polygon, hit);
        }
        return hit;
    }

    @Override
    public boolean overlap(Polygon a, Polygon b) {
        boolean hit = !Obstacle.apart(a, b) && !Obstacle.apart(b, a);
        if (overlay != null) {
            overlay.polygon(a, hit);
            overlay.polygon(b, hit);
        }
        return hit;
    }

    @Override
    public boolean overlap(Shape shape, Terrain terrain) {
        boolean hit = mover().overlap(shape, terrain);
        show(shape, terrain, hit);
        return hit;
    }

    @Override
    public @Nullable Hit ray(double x, double y, double dx, double dy, Terrain terrain) {
        Hit hit = mover().ray(x, y, dx, dy, terrain);
        if (overlay != null) {
            double free = hit == null ? 1 : hit.time();
            overlay.path(Shape.box(x, y, 0, 0), dx * free, dy * free);
            show(Shape.circle(x + dx * free, y + dy * free, 1), terrain, hit != null);
        }
        return hit;
    }

    @Override
    public Contacts move(Shape body, double dx, double dy, Terrain terrain) {
        return shown(body, terrain, mover().move(body, dx, dy, terrain));
    }

    @Override
    public Contacts walk(Shape body, double dx, double dy, Terrain terrain) {
        return shown(body, terrain, mover().walk(body, dx, dy, terrain));
    }

    @Override
    public boolean drop(Shape body, Terrain terrain) {
        return mover().drop(body, terrain);
    }

    /** Standing is not shown as a hit, as it would hide every other. */
    private Contacts shown(Shape body, Terrain terrain, Contacts met) {
        show(body, terrain, met.left() || met.right() || met.ceiling() || met.crushed());
        return met;
    }

    private void show(Shape shape, Terrain terrain, boolean hit) {
        if (overlay != null) {
            overlay.shape(shape, hit);
            overlay.terrain(terrain, shape);
        }
    }
}
