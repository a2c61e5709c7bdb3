package cabinet.acceptance.window;

import cabinet.api.Assets;
import cabinet.api.Canvas;
import cabinet.api.Catalog;
import cabinet.api.Click;
import cabinet.api.Effects;
import cabinet.api.Event;
import cabinet.api.Facts;
import cabinet.api.Game;
import cabinet.api.GamePlugin;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Listing;
import cabinet.api.Outcome;
import cabinet.api.Ranking;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** A stranger's game that reports all that reaches it, draws in flat colours, and misbehaves on request. */
public final class TestCard implements Game {
    static final String ID = "card";
    static final int WIDTH = 400;
    static final int HEIGHT = 300;
    static final int BLUE = 0xFF2040C0;
    static final int GREEN = 0xFF20C040;
    static final int MARK = 0xFFFF00FF;

    enum Move {
        STEP,
        UP,
        TURN,

        SHARE,
        WIN,
        CRASH,
        HANG,
        GORGE
    }

    public static final class Plugin implements GamePlugin {
        @Override
        public void describe(Catalog catalog) {
            Listing listing = catalog.add(ID, "A test card", TestCard.class)
                    .size(WIDTH, HEIGHT)
                    .leavesRoomForKeys()
                    .action(Move.STEP, "Step", Key.RIGHT)
                    .action(Move.UP, "Up", Key.W)
                    .action(Move.TURN, "Turn", Key.Z)
                    .action(Move.SHARE, "Share", Key.COPY)
                    .action(Move.WIN, "Win", Key.END)
                    .action(Move.CRASH, "Crash", Key.DIGIT_1)
                    .action(Move.HANG, "Hang", Key.DIGIT_2)
                    .action(Move.GORGE, "Gorge", Key.DIGIT_3);
            listing.mode("free", "Free", "No clock.").ranking(Ranking.POINTS);
            listing.mode("timed", "Timed", "Against the clock.").ranking(Ranking.SHORTEST_TIME);
        }
    }

    private final Effects effects;
    private final int background;
    private final int pointsPerStep;
    private final Map<Move, Integer> presses = new EnumMap<>(Move.class);
    private final List<long[]> hoard = new ArrayList<>();
    private boolean stepHeld;
    private String pasted = "";
    private double clickX = -100;
    private double clickY = -100;

    @Inject
    TestCard(Effects effects, Assets assets) {
        this.effects = effects;
        background = Integer.parseInt(assets.text("background.txt"));
        pointsPerStep = Integer.parseInt(assets.text("points.txt"));
        effects.startClock();
    }

    @Override
    public void update(Input input) {
        stepHeld = input.held(Move.STEP);
        for (Event event : input.events()) {
            if (event.isPress(Click.LEFT)) {
                clickX = event.x();
                clickY = event.y();
            } else if (event.kind() == Event.Kind.PASTE) {
                pasted = event.text();
            } else if (event.kind() == Event.Kind.PRESS && event.action() instanceof Move move) {
                presses.merge(move, 1, Integer::sum);
                act(move);
            }
        }
    }

    private void act(Move move) {
        switch (move) {
            case STEP -> {
                effects.undoPoint();
                effects.score((long) steps() * pointsPerStep);
            }

            case SHARE -> effects.copy(steps() + " steps");
            case WIN -> effects.finish(Outcome.WON);
            case CRASH -> throw new IllegalStateException("The card was torn");
            case HANG -> {
                while (true) {
                    LockSupport.park();
                }
            }
            case GORGE -> {
                while (hoard.size() < Integer.MAX_VALUE) {
                    hoard.add(new long[1 << 24]);
                }
            }
            default -> {}
        }
    }

    private int steps() {
        return presses.getOrDefault(Move.STEP, 0);
    }

    @Override
    public void render(Canvas canvas) {
        canvas.rect(0, 0, WIDTH, HEIGHT, background);
        canvas.rect(clickX - 2, clickY - 2, 4, 4, MARK);
        canvas.rect(0, 100, 10 * steps(), 10, MARK);
        canvas.showKeys("Up", Move.UP);
    }

    @Override
    public void report(Facts facts) {
        facts.put("steps", steps())
                .put("ups", presses.getOrDefault(Move.UP, 0))
                .put("turns", presses.getOrDefault(Move.TURN, 0))
                .put("held", stepHeld)
                .put("pasted", pasted)
                .put("x", clickX)
                .put("y", clickY);
    }
}
