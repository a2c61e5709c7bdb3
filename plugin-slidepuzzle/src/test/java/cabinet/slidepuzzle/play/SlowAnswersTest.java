package cabinet.slidepuzzle.play;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.Effects;
import cabinet.api.Event;
import cabinet.api.Work;
import cabinet.slidepuzzle.FakeTerminal;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.rules.Scramble;
import cabinet.slidepuzzle.solver.Solver;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In a window answers take their time, and the player moves on meanwhile. The test kit always answers at once. */
class SlowAnswersTest {
    private static final double SECONDS_A_MOVE = 0.1;

    private final FakeTerminal workshop = new FakeTerminal();
    private final Map<String, Work> open = new HashMap<>();
    private final Effects effects = fake(Effects.class, (proxy, method, arguments) -> {
        if (method.getName().equals("ask")) {
            open.put((String) arguments[0], (Work) arguments[1]);
        } else if (method.getName().equals("cancel")) {
            open.remove(arguments[0]);
        }
        return null;
    });

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFastPlayerSeesHintsAndEachFitsTheBoard(boolean keepOn) throws Exception {
        Dice dice = new Dice(9);
        Hints hints = new Hints(effects, keepOn);
        Board board = Scramble.of(3, 3, dice);
        Solver solver = new Solver(workshop);
        int shown = 0;
        for (int step = 0; step < 600 && !board.isSolved(); step++) {
            if (step % 20 == 0) {
                hints.request();
            }
            for (String topic : open.keySet().stream().sorted().toList()) {
                if (dice.below(6) == 0 && open.containsKey(topic)) {
                    answer(hints, topic);
                }
            }
            if (hints.remaining().isPresent()) {
                int shortest =
                        solver.solve(board, Optional.empty()).orElseThrow().length();
                assertThat(board.after(hints.current().orElseThrow().moves()).isSolved())
                        .isTrue();
                assertThat(!hints.isShortest() || hints.remaining().getAsInt() == shortest)
                        .isTrue();
                shown++;
            }
            Direction move = dice.below(3) == 0 ? hints.next().orElse(Direction.UP) : Direction.ALL.get(dice.below(4));
            if (board.canMove(move)) {
                board = board.after(move);
                hints.moved(move);
            }
            hints.ask(board, Optional::empty, step * SECONDS_A_MOVE);
        }
        assertThat(shown).isGreaterThan(100);
    }

    @Test
    void aDraftFillsALongWaitAndTheBestAnswerReplacesIt() throws Exception {
        Hints hints = new Hints(effects, false);
        Board board = Scramble.of(4, 4, new Dice(5));
        hints.request();
        hints.ask(board, Optional::empty, 0);
        hints.ask(board, Optional::empty, 0.1);
        assertThat(open).containsOnlyKeys(Hints.TOPIC);

        hints.ask(board, Optional::empty, 1);
        answer(hints, "draft");
        int drafted = hints.remaining().orElseThrow();
        assertThat(hints.isShortest()).isFalse();

        answer(hints, Hints.TOPIC);
        assertThat(hints.remaining().orElseThrow()).isLessThan(drafted);
        assertThat(hints.isShortest()).isTrue();
        assertThat(hints.isThinking()).isFalse();
    }

    private void answer(Hints hints, String topic) throws Exception {
        String text = open.remove(topic).answer(workshop);
        hints.receive(fake(
                Event.class,
                (proxy, method, arguments) -> method.getName().equals("text") ? text : topic.equals(arguments[0])));
    }

    private static <T> T fake(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
