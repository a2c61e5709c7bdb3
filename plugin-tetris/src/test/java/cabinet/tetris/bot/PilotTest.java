package cabinet.tetris.bot;

import static cabinet.tetris.Games.mode;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.journal.Cursor;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.run.LoadedGame;
import cabinet.runtime.run.Run;
import cabinet.runtime.testkit.GameDriver;
import cabinet.tetris.Games;
import cabinet.tetris.TestData;
import cabinet.tetris.modes.Options;
import cabinet.tetris.rules.Action;
import cabinet.tetris.rules.Ticks;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PilotTest {
    /** Plays a journal back with every answer coming some ticks late, as on a slower machine. */
    private static Run playedWithAnswersLate(int ticksLate, Journal source, LoadedGame game) {
        Journal journal = new Journal(source.header());
        Cursor cursor = source.cursor();
        for (long tick = 0; tick < source.ticks(); tick++) {
            while (cursor.hasEntry()
                    && cursor.tick() + (cursor.peek().kind() == Entry.Kind.ANSWER ? ticksLate : 0) <= tick) {
                Entry entry = cursor.take();
                if (entry.kind() == Entry.Kind.ANSWER) {
                    journal.add(entry);
                }
            }
            journal.endTick();
        }
        Run run = new Run(game, journal, true);
        run.seek(source.ticks());
        return run;
    }

    @Test
    void thinkingTimeWithinThePaceChangesNoGame() {
        LoadedGame game = Games.loaded();
        RunPlan plan = new RunPlan(game.info(), "ultra", null);
        plan.set("autoplay", "true");
        try (Run prompt = new Run(game, new Journal(plan.header(4, "", 0, Map.of())), true)) {
            prompt.play(15 * Ticks.PER_SECOND, List.of());
            try (Run slow = playedWithAnswersLate(28, prompt.journal(), game)) {
                assertThat(slow.state().score()).isPositive();
                assertThat(slow.facts()).isEqualTo(prompt.facts());
            }
        }
    }

    @Test
    void theStrongestKeepsItsPaceAndAttacksWithSpinsAndFours() {
        GameDriver game = mode("practice")
                .set(Options.AUTOPLAY, true)
                .set(Options.GRAVITY, 1)
                .start()
                .seconds(50);
        assertThat(game.number("pieces")).isBetween(149L, 150L);
        assertThat(game.number("attack")).isGreaterThan(85);
        assertThat(game.number("difficult_lines")).isGreaterThan(game.number("lines") * 8 / 10);
    }

    @Test
    void itPlaysOnWhenTheBoardIsChangedUnderIt() {
        GameDriver game = mode("practice").set(Options.AUTOPLAY, true).start();
        Dice dice = new Dice(2);
        for (int edit = 0; edit < 30; edit++) {
            game.paste(Games.fumen(TestData.randomField(dice, dice.below(23)).toString(), null))
                    .tick(1 + dice.below(120));
        }
        long before = game.tap(Action.CLEAR_BOARD).tick().number("pieces");
        assertThat(game.seconds(3).number("pieces")).isGreaterThanOrEqualTo(before + 8);
        game.assertReplays();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void everyStrengthClearsLinesAtItsOwnPace(int level) {
        GameDriver game = mode("versus").set(Options.STRENGTH, level).start().seconds(2 + 40);
        long pieces = (game.ticks() - 480) / Strength.level(level).ticksPerPiece();
        assertThat(game.number("opponent_pieces")).isEqualTo(pieces);
        assertThat(game.text("opponent_field")
                        .chars()
                        .filter(Character::isLetter)
                        .count())
                .isLessThan(4 * pieces);
    }
}
