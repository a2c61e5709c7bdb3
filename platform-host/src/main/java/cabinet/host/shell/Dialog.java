package cabinet.host.shell;

import static cabinet.runtime.text.Messages.message;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.TextStyle;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.Parts;
import cabinet.host.widgets.Styles;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.Map;

/** A question over another screen. Escape leaves it unanswered. */
public final class Dialog extends Screen {
    private static final double WIDTH = 600;
    private static final TextStyle TEXT = Styles.BODY.wrap(WIDTH - 64, 8);

    private final String title;
    private final String text;
    private final Map<String, Runnable> answers = new LinkedHashMap<>();

    /** Makes dialogs. */
    public record Factory(Basics basics) {
        @Inject
        public Factory {}

        /** The key is the title's, and with {@code .text} the question's. Both are given the values. */
        public Dialog ask(String key, Object... values) {
            return new Dialog(basics, message(key, values), message(key + ".text", values));
        }

        /** Shows one that only wants to be read. */
        public void tell(String key, Object... values) {
            ask(key, values).showWith("shell.ok");
        }
    }

    private Dialog(Basics basics, String title, String text) {
        super(basics, "dialog");
        this.title = title;
        this.text = text;
    }

    /** The first answer has the focus. Its action runs once the dialog has closed. */
    public Dialog answer(String labelKey, Runnable action) {
        answers.put(message(labelKey), action);
        return this;
    }

    public void show() {
        navigator.open(this);
    }

    /** Shows it with a last answer that does nothing. */
    public void showWith(String refusalKey) {
        answer(refusalKey, () -> {}).show();
    }

    @Override
    protected boolean isOverlay() {
        return true;
    }

    @Override
    protected void draw(Canvas canvas) {
        Parts.veil(canvas);
        double height = 168 + 22 * ui.fonts().lineCount(text, TEXT);
        Box panel = new Box(Box.SCREEN.centerX() - WIDTH / 2, Math.rint(336 - height / 2), WIDTH, height);
        Parts.panel(canvas, panel);
        panel.outline(canvas, 16, 1, Colors.LINE);
        canvas.text(title, panel.x() + 32, panel.y() + 44, Styles.NAME.fit(WIDTH - 64), Colors.TEXT);
        canvas.text(text, panel.x() + 32, panel.y() + 80, TEXT, Colors.MUTED);
        double pitch = (WIDTH - 56) / answers.size();
        double x = panel.x() + 32;
        for (Map.Entry<String, Runnable> answer : answers.entrySet()) {
            Parts.button(ui, answer.getKey(), new Box(x, panel.bottom() - 80, pitch - 8, 48), answer.getKey(), () -> {
                close();
                answer.getValue().run();
            });
            x += pitch;
        }
        drawButtonRowKeys();
    }
}
