package cabinet.slidepuzzle.view;

import cabinet.api.Assets;
import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Sprite;
import cabinet.slidepuzzle.play.Action;
import cabinet.slidepuzzle.play.Goal;
import cabinet.slidepuzzle.play.Session;

/** The whole picture. */
public final class PuzzleView {
    private final Session session;
    private final boolean offersCopying;
    private final BoardView board;
    private final Panels panels;

    public PuzzleView(Session session, Goal goal, Assets assets) {
        this.session = session;
        offersCopying = goal.takesPastes();
        Sprite picture = assets.sprite("picture.png");
        board = new BoardView(session, picture);
        panels = new Panels(session, goal, picture);
    }

    public void draw(Canvas canvas) {
        double now = session.trail().seconds(canvas.blend());
        canvas.rect(0, 0, 1280, 720, Colors.BACKGROUND);
        board.draw(canvas, now);
        panels.draw(canvas);
        if (!session.isSolved()) {
            Buttons.draw(canvas, session);
        }
        session.solvedAt()
                .ifPresent(at -> Celebration.draw(canvas, session.tray().placement(), now - at));
        canvas.showKeys("Slide", Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT);
        canvas.showKeys("Hint", Action.HINT);
        canvas.showKeys(session.isWatching() ? "Stop" : "Watch", Action.WATCH);
        if (offersCopying) {
            canvas.showKeys("Copy board", Action.COPY_BOARD);
            canvas.showKeys("Copy moves", Action.COPY_MOVES);
        }
    }
}
