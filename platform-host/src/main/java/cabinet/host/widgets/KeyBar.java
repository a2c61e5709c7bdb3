package cabinet.host.widgets;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.TextStyle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The strip along the bottom that shows the keys as they are now bound. */
public final class KeyBar {
    public static final Box PLACE = new Box(0, 672, 1280, 48);

    private static final TextStyle KEY = TextStyle.of(13).medium().centered();
    private static final double MARGIN = 40;
    private static final double SPACING = 24;

    /** @param action what a click on it does */
    public record Hint(String keys, String label, @Nullable Runnable action) {}

    private KeyBar() {}

    /** The bar of a host screen, which reaches to the window's edges. */
    public static void draw(Ui ui, List<Hint> hints) {
        ui.canvas().rect(Box.WINDOW.x(), PLACE.y(), Box.WINDOW.width(), Box.WINDOW.height(), Colors.PANEL);
        drawHints(ui, PLACE, hints);
    }

    /** The bottom fifteenth of a game's picture. */
    public static Box within(Box picture) {
        return new Box(picture.x(), picture.bottom() - picture.height() / 15, picture.width(), picture.height() / 15);
    }

    public static Box beneath(Box room) {
        return new Box(room.x(), room.bottom(), room.width(), PLACE.height());
    }

    /** The bar of a game. */
    public static void drawAt(Ui ui, Box bar, List<Hint> hints) {
        ui.canvas().rect(bar.x(), bar.y(), bar.width(), bar.height(), Colors.PANEL);
        drawHints(ui, bar, hints);
    }

    /** One key's cap, from its left edge. Returns its width. */
    public static double drawKey(Ui ui, String keys, double x, double centerY) {
        Box cap = new Box(x, centerY - 12, capWidth(ui, keys), 24);
        cap.fill(ui.canvas(), 5, Colors.RAISED);
        cap.outline(ui.canvas(), 5, 1, Colors.LINE);
        ui.canvas().text(keys, cap.centerX(), centerY, KEY, Colors.TEXT);
        return cap.width();
    }

    private static void drawHints(Ui ui, Box bar, List<Hint> all) {
        List<Hint> hints = all.stream()
                .filter(hint -> !hint.keys.isEmpty() || hint.action != null)
                .toList();
        double needed =
                hints.stream().mapToDouble(hint -> width(ui, hint) + SPACING).sum() + 2 * MARGIN - SPACING;
        double scale = Math.min(bar.height() / PLACE.height(), bar.width() / needed);
        Canvas canvas = ui.canvas();
        canvas.push();
        canvas.translate(bar.x(), bar.centerY());
        canvas.scale(scale);
        double x = MARGIN;
        for (Hint hint : hints) {
            Box target = new Box(bar.x() + (x - 8) * scale, bar.y(), (width(ui, hint) + 16) * scale, bar.height());
            double labelX = hint.keys.isEmpty() ? x : x + drawKey(ui, hint.keys, x, 0) + 8;
            canvas.text(
                    hint.label,
                    labelX,
                    0,
                    Styles.DETAIL,
                    hint.action != null && ui.hovers(target) ? Colors.ACCENT : Colors.MUTED);
            if (hint.action != null) {
                ui.item("key/" + hint.label, target).pointerOnly().onAccept(hint.action);
            }
            x += width(ui, hint) + SPACING;
        }
        canvas.pop();
    }

    private static double width(Ui ui, Hint hint) {
        return (hint.keys.isEmpty() ? 0 : capWidth(ui, hint.keys) + 8)
                + ui.fonts().width(hint.label, Styles.DETAIL);
    }

    private static double capWidth(Ui ui, String keys) {
        return Math.max(26, Math.rint(ui.fonts().width(keys, KEY)) + 18);
    }
}
