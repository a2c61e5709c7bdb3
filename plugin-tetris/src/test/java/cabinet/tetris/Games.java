package cabinet.tetris;

import cabinet.runtime.catalog.Declarations;
import cabinet.runtime.run.CallTracker;
import cabinet.runtime.run.LoadedGame;
import cabinet.runtime.testkit.GameDriver;
import cabinet.runtime.testkit.GameSetup;
import cabinet.tetris.fumen.FumenWriter;
import cabinet.tetris.fumen.Page;
import cabinet.tetris.rules.Action;
import cabinet.tetris.rules.Field;
import cabinet.tetris.rules.Placement;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Short ways to set up and read a game under test. */
public final class Games {
    private Games() {}

    public static GameSetup mode(String id) {
        return GameDriver.of(new TetrisPlugin()).mode(id);
    }

    /** Starts a mode and runs its countdown. */
    public static GameDriver playing(GameSetup setup) {
        return setup.start().seconds(2);
    }

    /** Starts Practice on a field, with pieces dealt. */
    public static GameDriver practice(String field, String pieces) {
        return load(mode("practice"), field, pieces);
    }

    public static GameDriver load(GameSetup practice, String field, String pieces) {
        return practice.start().paste(fumen(field, null)).paste(pieces).tick();
    }

    public static String fumen(String field, @Nullable Placement piece) {
        return FumenWriter.write(List.of(Page.of(Field.parse(field), piece, "")));
    }

    /** Starts Practice with a piece standing in a field. */
    public static GameDriver standing(String field, Placement piece) {
        return mode("practice").start().paste(fumen(field, piece)).tick();
    }

    /** Loads the game for tests that need its journal. */
    public static LoadedGame loaded() {
        Declarations catalog = new Declarations();
        new TetrisPlugin().describe(catalog);
        return new LoadedGame(catalog.games().get(0), Path.of("target", "cabinet-cache"), new CallTracker());
    }

    /** Taps the actions within one tick. */
    public static GameDriver taps(GameDriver game, Action... actions) {
        for (Action action : actions) {
            game.tap(action);
        }
        return game.tick();
    }

    public static int leftColumn(GameDriver game) {
        return Arrays.stream(game.text("cells").split(";"))
                .mapToInt(cell -> Integer.parseInt(cell.split(",")[0]))
                .min()
                .orElseThrow();
    }

    public static int bottomRow(GameDriver game) {
        return Integer.parseInt(game.text("cells").split("[,;]")[1]);
    }

    /** Runs until the test holds, and returns the ticks that took. */
    public static int ticksUntil(GameDriver game, BooleanSupplier done) {
        for (int ticks = 1; ticks <= 20_000; ticks++) {
            game.tick();
            if (done.getAsBoolean()) {
                return ticks;
            }
        }
        throw new AssertionError("It never happened: " + game.facts());
    }

    public static int ticksUntilChange(GameDriver game, String fact) {
        String before = game.text(fact);
        return ticksUntil(game, () -> !game.text(fact).equals(before));
    }
}
