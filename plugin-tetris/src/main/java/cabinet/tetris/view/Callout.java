package cabinet.tetris.view;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Ease;
import cabinet.api.TextStyle;
import cabinet.tetris.rules.Clear;
import cabinet.tetris.rules.Spin;

/** Names the last clear, beside the well. */
final class Callout {
    private static final String[] NAMES = {"", "SINGLE", "DOUBLE", "TRIPLE", "TETRIS"};
    private static final int RIGHT = Layout.LEFT_PANEL_X + Layout.PANEL_WIDTH;
    private static final TextStyle SPIN =
            TextStyle.of(16).bold().spaced(0.08).right().fit(Layout.PANEL_WIDTH);
    private static final TextStyle NAME = TextStyle.of(30).bold().right().fit(Layout.PANEL_WIDTH);
    private static final TextStyle CHAIN = Styles.NOTE.right().fit(Layout.PANEL_WIDTH);
    private static final TextStyle PERFECT =
            TextStyle.of(28).bold().spaced(0.06).centered();

    private final Moments moments;
    private final boolean chains;
    private final Label backToBack = new Label(count -> "Back-to-back × " + count);
    private final Label combo = new Label(count -> "Combo × " + count);

    Callout(Moments moments, boolean chains) {
        this.moments = moments;
        this.chains = chains;
    }

    void draw(Canvas canvas) {
        double opacity = (1 - moments.sinceNamed(2)) * 5;
        if (opacity <= 0) {
            return;
        }
        Clear clear = moments.named();
        double x = RIGHT - (canvas.reducedMotion() ? 0 : 16 * (1 - Ease.out(moments.sinceNamed(0.16))));
        canvas.push();
        canvas.fade(Math.min(1, opacity));
        if (clear.spin() != Spin.NONE) {
            String spin = clear.spin() == Spin.MINI ? "MINI T-SPIN" : "T-SPIN";
            canvas.text(spin, x, 148, SPIN, Blocks.color(canvas, 'T'));
        }
        int color = clear.rows() >= 4 ? Blocks.color(canvas, 'I') : Colors.TEXT;
        canvas.text(NAMES[Math.min(4, clear.rows())], x, 176, NAME, color);
        int y = 206;
        if (chains && clear.backToBack() > 0) {
            canvas.text(backToBack.of(clear.backToBack()), x, y, CHAIN, Colors.ACCENT);
            y += 24;
        }
        if (chains && clear.combo() > 0) {
            canvas.text(combo.of(clear.combo()), x, y, CHAIN, Colors.GOOD);
        }
        if (clear.perfect()) {
            canvas.text("PERFECT CLEAR", Layout.WELL_WIDTH / 2.0, 240, PERFECT, Colors.ACCENT);
        }
        canvas.pop();
    }
}
