package cabinet.slidepuzzle.play;

import cabinet.api.Effects;
import cabinet.api.Event;
import cabinet.api.Work;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.rules.Moves;
import cabinet.slidepuzzle.solver.Solution;
import cabinet.slidepuzzle.solver.Solver;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asks the solver in the background, and keeps its answer true to the board while the player moves on. An answer for an
 * earlier board is shown at once, by way of the moves made since, and a better one is asked for.
 */
public final class Hints {
    /** The topic of the best answer, whose progress is that of building the solver's tables. */
    public static final String TOPIC = "hint";

    /** The topic of a quick answer that fills the wait for the best one. */
    private static final String DRAFT_TOPIC = "draft";

    private static final double PATIENCE_SECONDS = 0.6;
    private static final char SHORTEST = '=';
    private static final char NOT_PROVEN = '<';

    /** Why there is no move to show. */
    public enum Silence {
        NOT_ASKED,
        STRAYED,
        NONE_FOUND
    }

    private final Effects effects;
    private final boolean keepOn;
    private final StringBuilder movedSinceAsking = new StringBuilder();

    /** The line to follow with the next move last, so that following and straying both work on its end. */
    private final StringBuilder line = new StringBuilder();

    private boolean showing;
    private boolean shortest;
    private boolean wanted;
    private boolean waiting;
    private @Nullable Work draft;
    private double askedAt;
    private Silence silence = Silence.NOT_ASKED;

    Hints(Effects effects, boolean keepOn) {
        this.effects = effects;
        this.keepOn = keepOn;
    }

    void request() {
        effects.assisted();
        wanted |= !showing && !waiting;
    }

    /** Puts the questions that are due. It comes last in a tick, so they are about the board as it then stands. */
    void ask(Board board, Supplier<Optional<Solution>> knownSolution, double now) {
        if (wanted && !waiting) {
            Optional<Solution> known = Solution.shorter(knownSolution.get(), current());
            effects.ask(TOPIC, workshop -> write(new Solver(workshop).solve(board, known)));
            draft = showing ? null : workshop -> write(new Solver(workshop).draft(board, known));
            movedSinceAsking.setLength(0);
            askedAt = now;
            wanted = false;
            waiting = true;
        } else if (draft != null && now - askedAt >= PATIENCE_SECONDS) {
            effects.ask(DRAFT_TOPIC, draft);
            draft = null;
        }
    }

    /** Takes in an answer, and returns whether a hint has just appeared. */
    boolean receive(Event answer) {
        boolean best = answer.isAnswer(TOPIC);
        if (!waiting || !(best || answer.isAnswer(DRAFT_TOPIC))) {
            return false;
        }
        if (best) {
            stopWaiting();
        }
        if (answer.text().isEmpty()) {
            silence = Silence.NONE_FOUND;
            return false;
        }
        String solution = answer.text().substring(1);
        String since = Moves.simplified(movedSinceAsking);
        String route = Moves.simplified(Moves.reversed(since) + solution);
        boolean appeared = !showing;
        if (appeared || route.length() < line.length()) {
            line.replace(0, line.length(), route).reverse();
        }
        showing = true;
        boolean lostNothing = line.length() <= solution.length() - since.length();
        shortest = lostNothing && answer.text().charAt(0) == SHORTEST;
        wanted |= best && !lostNothing;
        return appeared;
    }

    void moved(Direction direction) {
        if (waiting) {
            movedSinceAsking.append(direction.letter());
        }
        if (!showing) {
            return;
        }
        if (next().equals(Optional.of(direction))) {
            line.setLength(line.length() - 1);
        } else if (waiting || wanted || keepOn) {
            line.append(direction.opposite().letter());
            shortest = false;
            wanted |= !waiting;
        } else {
            showing = false;
            silence = Silence.STRAYED;
        }
    }

    /** Drops every open question, when the board is solved or replaced. */
    void stopAsking() {
        wanted = false;
        if (waiting) {
            effects.cancel(TOPIC);
            stopWaiting();
        }
    }

    private void stopWaiting() {
        effects.cancel(DRAFT_TOPIC);
        draft = null;
        waiting = false;
    }

    Optional<Solution> current() {
        return showing
                ? Optional.of(new Solution(new StringBuilder(line).reverse().toString(), shortest))
                : Optional.empty();
    }

    private static String write(Optional<Solution> answer) {
        return answer.map(solution -> (solution.shortest() ? SHORTEST : NOT_PROVEN) + solution.moves())
                .orElse("");
    }

    /** Returns the number of moves left on the hinted line, or nothing while there is no hint. */
    public OptionalInt remaining() {
        return showing ? OptionalInt.of(line.length()) : OptionalInt.empty();
    }

    public Optional<Direction> next() {
        return showing && !line.isEmpty()
                ? Optional.of(Direction.of(line.charAt(line.length() - 1)))
                : Optional.empty();
    }

    public boolean isShortest() {
        return shortest;
    }

    public boolean isThinking() {
        return waiting || wanted;
    }

    public Silence silence() {
        return silence;
    }
}
