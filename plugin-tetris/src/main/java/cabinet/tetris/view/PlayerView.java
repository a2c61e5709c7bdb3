package cabinet.tetris.view;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Outcome;
import cabinet.api.TextStyle;
import cabinet.tetris.bot.Plan;
import cabinet.tetris.modes.GameMode;
import cabinet.tetris.modes.Match;
import cabinet.tetris.modes.Practice;
import cabinet.tetris.modes.Ultra;
import cabinet.tetris.modes.Versus;
import cabinet.tetris.rules.ModernWell;
import cabinet.tetris.rules.Well;
import org.jspecify.annotations.Nullable;

/** Draws one player: the well and everything around it. */
final class PlayerView {
    private static final TextStyle NAME = TextStyle.of(20).bold();

    private final Match match;
    private final int seat;
    private final Well well;
    private final double x;
    private final double y;
    private final double scale;
    private final WellView wellView;
    private final SidePanels panels;
    private final Callout callout;
    private final Figures figures;
    private final @Nullable PracticeView tools;

    PlayerView(Match match, int seat, double x, double y, double scale) {
        this.match = match;
        this.seat = seat;
        this.well = match.mode().wells().get(seat);
        this.x = x;
        this.y = y;
        this.scale = scale;
        Moments moments = new Moments(well);
        well.listen(moments);
        wellView = new WellView(well, moments);
        panels = new SidePanels(well, moments);
        callout = new Callout(moments, well instanceof ModernWell);
        figures = new Figures(match, well, moments);
        tools = match.mode() instanceof Practice practice ? new PracticeView(practice) : null;
        // The host's hitbox overlay and the brush need to know where the cells are.
        well.field().mask().place(x, y + Layout.WELL_HEIGHT * scale, Layout.CELL * scale, -Layout.CELL * scale);
    }

    void draw(Canvas canvas) {
        GameMode mode = match.mode();
        canvas.push();
        canvas.translate(x, y);
        canvas.scale(scale);
        panels.draw(canvas);
        figures.draw(canvas);
        if (mode.progress(match.playedTicks()) >= 0) {
            panels.drawProgress(canvas, mode.progress(match.playedTicks()));
        }
        wellView.draw(canvas, mode.pendingGarbage(seat));
        if (mode instanceof Versus versus) {
            canvas.text(versus.name(seat), Layout.LEFT_PANEL_X + 4, -28, NAME, Colors.TEXT);
            panels.drawGarbageMeter(canvas, mode.pendingGarbage(seat));
            if (match.countdown() > 0 && !match.isBot(seat)) {
                Banners.drawKeys(canvas, well, seat, 56, 272);
            }
        }
        Plan hint = match.hint();
        if (hint != null) {
            HintView.draw(canvas, well, hint);
        }
        if (tools != null) {
            tools.draw(canvas);
        }
        callout.draw(canvas);
        Banners.drawCountdown(canvas, match);
        drawEnding(canvas);
        canvas.pop();
    }

    private void drawEnding(Canvas canvas) {
        Outcome outcome = match.outcome();
        if (outcome == Outcome.DRAWN) {
            Banners.drawVerdict(canvas, "DRAW", "", Colors.ACCENT);
        } else if (outcome == null && well.toppedOut()) {
            Banners.drawVerdict(canvas, "TOPPED OUT", "Undo, or clear the board", Colors.BAD);
        } else if (outcome != null && (outcome == Outcome.WON) == (seat == 0)) {
            GameMode mode = match.mode();
            String verdict = mode instanceof Versus ? "WINNER" : mode instanceof Ultra ? "TIME UP" : "COMPLETE";
            Banners.drawVerdict(canvas, verdict, "", Colors.GOOD);
        } else if (outcome != null) {
            Banners.drawVerdict(canvas, "GAME OVER", "", Colors.BAD);
        }
    }
}
