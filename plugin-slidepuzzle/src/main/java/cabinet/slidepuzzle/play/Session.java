package cabinet.slidepuzzle.play;

import cabinet.api.Assets;
import cabinet.api.Click;
import cabinet.api.Collisions;
import cabinet.api.Effects;
import cabinet.api.Event;
import cabinet.api.Facts;
import cabinet.api.Input;
import cabinet.api.Outcome;
import cabinet.api.Setup;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.rules.Grid;
import cabinet.slidepuzzle.rules.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** One run: applies the player's events to the tray in their order, and finishes when the board is solved. */
public final class Session {
    private final Goal goal;
    private final Effects effects;
    private final Sounds sounds;
    private final Controls controls;
    private final Trail trail;
    private final Autoplay autoplay;
    private final boolean keepHints;
    private final List<Event> events = new ArrayList<>();
    private final List<Push> repeats = new ArrayList<>();
    private Tray tray;
    private Hints hints;
    private int watchedMovesDue;
    private long clockMillis;
    private long clockAtFirstMove;
    private double dealtAt;
    private OptionalDouble solvedAt = OptionalDouble.empty();

    public Session(Goal goal, Setup setup, Effects effects, Assets assets) {
        this.goal = goal;
        this.effects = effects;
        sounds = new Sounds(assets, effects);
        controls = new Controls(setup);
        trail = new Trail(setup.tickRate());
        autoplay = new Autoplay(setup.tickRate());
        keepHints = setup.get(Handling.KEEP_HINTS);
        tray = new Tray(goal.firstBoard());
        hints = new Hints(effects, keepHints);
    }

    /** Gathers what the player, held keys and the solver want to push in this tick. */
    public void update(Input input) {
        trail.tick();
        clockMillis = input.clockMillis();
        events.clear();
        events.addAll(input.events());
        repeats.clear();
        controls.addRepeats(input, repeats);
        watchedMovesDue = autoplay.tick(hints);
    }

    /** Settles each push against the board that the one before it left: the tiles slide, or they bump. */
    public void collide(Collisions collisions) {
        for (Event event : events) {
            if (event.kind() == Event.Kind.ANSWER) {
                receive(event);
            } else if (!isSolved()) {
                apply(event, collisions);
            }
        }
        for (Push push : repeats) {
            pushByHand(push, collisions);
        }
        for (int i = 0; i < watchedMovesDue && autoplay.isOn(); i++) {
            hints.next().ifPresent(direction -> push(new Push(direction, 1), collisions));
        }
        hints.ask(tray.board(), () -> goal.knownSolution(tray), trail.seconds(0));
    }

    private void receive(Event answer) {
        goal.answered(answer);
        if (hints.receive(answer)) {
            sounds.hint();
        }
    }

    private void apply(Event event, Collisions collisions) {
        if (event.kind() == Event.Kind.POINT || event.isPress(Click.LEFT)) {
            point(event, collisions);
        } else if (event.kind() == Event.Kind.PASTE) {
            paste(event.text(), collisions);
        } else if (event.isPress(Action.HINT)) {
            hints.request();
        } else if (event.isPress(Action.WATCH)) {
            toggleWatching();
        } else if (event.isPress(Action.COPY_BOARD)) {
            effects.copy(tray.board().toString());
            effects.tell("Board copied");
        } else if (event.isPress(Action.COPY_MOVES)) {
            copyMoves();
        } else {
            controls.key(event).ifPresent(push -> pushByHand(push, collisions));
        }
    }

    private void point(Event event, Collisions collisions) {
        boolean click = event.isPress(Click.LEFT);
        controls.button(event, tray).ifPresent(this::press);
        if (autoplay.isOn() && !click) {
            return;
        }
        Optional<Push> push = controls.pointer(event, tray);
        int cell = controls.pointedCell();
        if (push.isPresent() && tray.allows(push.get(), collisions)) {
            pushByHand(push.get(), collisions);
        } else if (click && cell != Grid.NOWHERE && cell != tray.board().blank()) {
            bump(
                    Math.max(Trail.WHOLE_TRAY, tray.board().at(cell)),
                    push.map(Push::direction).orElse(Direction.RIGHT));
        }
    }

    private void press(Button button) {
        // With hover control, the way back from a button must not push tiles.
        controls.release();
        switch (button) {
            case HINT -> hints.request();
            case WATCH -> toggleWatching();
        }
    }

    private void toggleWatching() {
        autoplay.set(!autoplay.isOn());
        if (autoplay.isOn()) {
            effects.undoPoint();
            controls.release();
            hints.request();
        }
    }

    private void copyMoves() {
        if (tray.moves() == 0) {
            effects.tell("There are no moves to copy yet");
        } else {
            effects.copy(Moves.compact(tray.history()));
            effects.tell("Moves copied");
        }
    }

    private void paste(String text, Collisions collisions) {
        if (!goal.takesPastes()) {
            effects.tell("Boards and moves can be pasted in Practice");
            return;
        }
        Paste paste = Paste.read(text, tray.board());
        paste.refusal().ifPresent(effects::tell);
        paste.board().ifPresent(this::deal);
        for (int i = 0; i < paste.moves().length(); i++) {
            pushByHand(new Push(Direction.of(paste.moves().charAt(i)), 1), collisions);
        }
    }

    private void deal(Board board) {
        effects.undoPoint();
        effects.score(0);
        hints.stopAsking();
        hints = new Hints(effects, keepHints);
        tray = new Tray(board);
        autoplay.set(false);
        controls.release();
        trail.clear();
        dealtAt = trail.seconds(0);
        sounds.hint();
    }

    private void pushByHand(Push push, Collisions collisions) {
        autoplay.set(false);
        if (push(push, collisions)) {
            effects.undoPoint();
        }
    }

    private boolean push(Push push, Collisions collisions) {
        if (isSolved()) {
            return false;
        }
        if (!tray.allows(push, collisions)) {
            bump(Trail.WHOLE_TRAY, push.direction());
            return false;
        }
        if (tray.moves() == 0) {
            effects.startClock();
            clockAtFirstMove = clockMillis;
        }
        boolean reachedHome = false;
        for (int i = 0; i < push.tiles(); i++) {
            int target = tray.board().blank();
            int tile = tray.slide(push.direction());
            reachedHome |= tray.board().grid().home(tile) == target;
            trail.add(tile, push.direction(), false);
            hints.moved(push.direction());
        }
        sounds.slide(push, reachedHome, trail.seconds(0));
        effects.score(tray.moves());
        if (tray.isSolved()) {
            finish();
        }
        return true;
    }

    private void bump(int tile, Direction direction) {
        trail.add(tile, direction, true);
        sounds.bump(trail.seconds(0));
    }

    private void finish() {
        solvedAt = OptionalDouble.of(trail.seconds(0));
        // A replay or a screenshot ends on this tick, so the last tiles snap home instead of hanging in mid-slide.
        trail.clear();
        autoplay.set(false);
        hints.stopAsking();
        sounds.solved();
        goal.solved(tray, millis());
        effects.finish(Outcome.WON);
    }

    public void report(Facts facts) {
        facts.put("board", tray.board().toString());
        facts.put("moves", tray.moves()).label("Moves");
        goal.report(facts);
        facts.put("multi_tile_moves", tray.multiTileMoves()).label("Multi-tile moves");
        if (tray.moves() > 0) {
            facts.put("tps", tilesPerSecond()).label("Tiles a second");
        }
        hints.remaining()
                .ifPresent(remaining -> facts.put("remaining", remaining).put("hint_is_shortest", hints.isShortest()));
        hints.next().ifPresent(direction -> facts.put("hint", String.valueOf(direction.letter())));
    }

    /** Returns the time since the first move on this board. */
    public long millis() {
        return tray.moves() == 0 ? 0 : clockMillis - clockAtFirstMove;
    }

    public double tilesPerSecond() {
        return millis() == 0 ? 0 : tray.moves() * 1000.0 / millis();
    }

    public boolean isSolved() {
        return solvedAt.isPresent();
    }

    /** Returns when the board was solved, on the time scale of the {@link Trail}. */
    public OptionalDouble solvedAt() {
        return solvedAt;
    }

    /** Returns when the board appeared, on the time scale of the {@link Trail}. */
    public double dealtAt() {
        return dealtAt;
    }

    public boolean isWatching() {
        return autoplay.isOn();
    }

    public Tray tray() {
        return tray;
    }

    public Hints hints() {
        return hints;
    }

    public Trail trail() {
        return trail;
    }

    public Controls controls() {
        return controls;
    }
}
