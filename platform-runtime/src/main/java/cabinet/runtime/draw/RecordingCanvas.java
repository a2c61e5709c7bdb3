package cabinet.runtime.draw;

import cabinet.api.Canvas;
import cabinet.api.HostAccess;
import cabinet.api.HostAccess.Lettering;
import cabinet.api.Option;
import cabinet.api.Sprite;
import cabinet.api.TextStyle;

/** The canvas that games and the host's screens draw on. It fills a {@link DrawList} and allocates nothing. */
public final class RecordingCanvas implements Canvas {
    private static final int MAX_SAVED = 64;

    private final View view;
    private final Pen pen = new Pen();
    private final Pen[] saved = new Pen[MAX_SAVED];
    private final ListWriter writer = new ListWriter(pen);
    private final RuleFinder rules = new RuleFinder(writer);
    private int depth;
    private boolean shrinks;

    public RecordingCanvas(View view) {
        this.view = view;
        for (int i = 0; i < MAX_SAVED; i++) {
            saved[i] = new Pen();
        }
        pen.reset();
    }

    /** Clears a list and starts recording into it, with no transform, clip or fading. */
    public void begin(DrawList list) {
        pen.reset();
        depth = 0;
        shrinks = false;
        rules.reset();
        writer.begin(list);
    }

    /** Completes the list, also after a drawing call has thrown. Until the next {@link #begin}, drawing throws. */
    public void end() {
        writer.end(shrinks);
    }

    @Override
    public void rect(double x, double y, double width, double height, int color) {
        if (box(Quad.BOX, x, y, width, height, color, 0)) {
            rules.consider(x, y, width, height);
        }
    }

    @Override
    public void roundRect(double x, double y, double width, double height, double radius, int color) {
        if (radius <= 0) {
            rect(x, y, width, height, color);
        } else {
            rounded(x, y, width, height, radius, 0, color);
        }
    }

    @Override
    public void outline(double x, double y, double width, double height, double radius, double thickness, int color) {
        if (thickness > 0) {
            rounded(x, y, width, height, Math.max(0, radius), thickness, color);
        }
    }

    private void rounded(double x, double y, double width, double height, double radius, double border, int color) {
        if (Double.isFinite(radius + border)) {
            int kind = 2 * radius >= Math.max(width, height) ? Quad.ROUND : Quad.BOX;
            box(kind, x, y, width, height, color, Quad.pair((float) (radius * pen.scale), (float)
                    (border * pen.scale)));
        }
    }

    @Override
    public void gradient(double x, double y, double width, double height, int topColor, int bottomColor) {
        box(Quad.GRADIENT, x, y, width, height, topColor, Integer.toUnsignedLong(pen.paint(bottomColor)));
    }

    private boolean box(int kind, double x, double y, double width, double height, int color, long detail) {
        return width > 0 && height > 0 && place(DrawList.NO_IMAGE, kind, x, y, width, height, 0, color, detail);
    }

    @Override
    public void line(double x1, double y1, double x2, double y2, double thickness, int color) {
        double dx = x2 - x1;
        double dy = y2 - y1;
        double radius = thickness / 2;
        long detail = Quad.pair((float) (radius * pen.scale), 0);
        if (dx == 0 || dy == 0) {
            double left = Math.min(x1, x2) - radius;
            double top = Math.min(y1, y2) - radius;
            int kind = dx == dy ? Quad.ROUND : Quad.RULE;
            box(kind, left, top, Math.abs(dx) + thickness, Math.abs(dy) + thickness, color, detail);
        } else if (thickness > 0) {
            double length = Math.sqrt(dx * dx + dy * dy) + thickness;
            double left = (x1 + x2 - length) / 2;
            double top = (y1 + y2) / 2 - radius;
            place(DrawList.NO_IMAGE, Quad.ROUND, left, top, length, thickness, Math.atan2(dy, dx), color, detail);
        }
    }

    @Override
    public void sprite(Sprite sprite, double x, double y, double width, double height, int tint, double angle) {
        if (!(sprite instanceof ImageSprite source)) {
            throw new IllegalArgumentException("A sprite must come from Assets, but this is " + sprite);
        }
        if (Math.abs(width * pen.scale) < source.naturalWidth || Math.abs(height * pen.scale) < source.naturalHeight) {
            shrinks = true;
        }
        place(source.imageId, source.kind, x, y, width, height, angle, tint, source.packedRegion);
    }

    private boolean place(
            int image,
            int kind,
            double x,
            double y,
            double width,
            double height,
            double angle,
            int color,
            long detail) {
        if (!pen.plain) {
            double centerX = x + width / 2;
            double centerY = y + height / 2;
            width *= pen.scale;
            height *= pen.scale;
            x = pen.x(centerX, centerY) - width / 2;
            y = pen.y(centerX, centerY) - height / 2;
            angle += pen.angle;
            color = pen.paint(color);
        }
        double right = x + width;
        double bottom = y + height;
        // One test for all five numbers: a sum is finite only if its parts are.
        if (!(Math.abs(right) + Math.abs(bottom) + Math.abs(angle) <= Float.MAX_VALUE)) {
            return false;
        }
        int form = Quad.form(kind, Quad.turn(angle));
        writer.quad(image, (float) x, (float) y, (float) right, (float) bottom, color, form, detail);
        return true;
    }

    @Override
    public void polygon(double[] corners, int color) {
        if (corners.length % 2 != 0 || corners.length > 2 * DrawList.MAX_POLYGON_CORNERS) {
            throw new IllegalArgumentException("A polygon takes an x and a y for each of at most "
                    + DrawList.MAX_POLYGON_CORNERS + " corners, not " + corners.length + " numbers");
        }
        for (int i = 0; i < corners.length; i += 2) {
            if (!isFinite(corners[i], corners[i + 1])) {
                return;
            }
        }
        if (corners.length >= 6) {
            writer.polygon(corners, pen.paint(color));
        }
    }

    @Override
    public void text(String text, double x, double y, TextStyle style, int color) {
        Lettering lettering = HostAccess.lettering(style);
        if (!text.isEmpty() && isFinite(x, y) && lettering.size() > 0 && Double.isFinite(lettering.size())) {
            writer.text(text, pen.x(x, y), pen.y(x, y), style, pen.paint(color));
        }
    }

    private boolean isFinite(double x, double y) {
        return Float.isFinite((float) pen.x(x, y)) && Float.isFinite((float) pen.y(x, y));
    }

    @Override
    public void push() {
        if (depth == MAX_SAVED) {
            throw new IllegalStateException("At most " + MAX_SAVED + " pushes may be open at once; is a pop missing?");
        }
        saved[depth++].set(pen);
    }

    @Override
    public void pop() {
        if (depth == 0) {
            throw new IllegalStateException("pop has no matching push");
        }
        pen.set(saved[--depth]);
        writer.clipMayHaveChanged();
    }

    @Override
    public void translate(double dx, double dy) {
        pen.translate(dx, dy);
    }

    @Override
    public void scale(double factor) {
        pen.scale(factor);
    }

    @Override
    public void rotate(double angle) {
        pen.rotate(angle);
    }

    @Override
    public void clip(double x, double y, double width, double height) {
        pen.clip(x, y, width, height);
        writer.clipMayHaveChanged();
    }

    @Override
    public void fade(double opacity) {
        pen.fade(opacity);
    }

    @Override
    public void showKeys(String label, Enum<?>... actions) {
        view.showKeys(label, actions);
    }

    @Override
    public String keyLabel(Enum<?> action, int seat) {
        return view.keyLabel(action, seat);
    }

    @Override
    public double secondsSince(long tick) {
        return view.secondsSince(tick);
    }

    @Override
    public double blend() {
        return view.blend();
    }

    @Override
    public long clockMillis() {
        return view.clockMillis();
    }

    @Override
    public <T> T get(Option<T> option) {
        return view.get(option);
    }

    @Override
    public double progress(String topic) {
        return view.progress(topic);
    }

    @Override
    public boolean reducedMotion() {
        return view.reducedMotion();
    }

    @Override
    public boolean colorBlind() {
        return view.colorBlind();
    }
}
