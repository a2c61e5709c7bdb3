package cabinet.slidepuzzle;

import cabinet.api.Click;
import cabinet.runtime.testkit.Drawn;
import cabinet.runtime.testkit.GameDriver;
import cabinet.runtime.testkit.GameSetup;
import cabinet.slidepuzzle.modes.BoardSize;
import cabinet.slidepuzzle.modes.Practice;
import cabinet.slidepuzzle.play.Action;
import cabinet.slidepuzzle.play.Placement;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.BoardText;
import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.solver.Solver;
import java.nio.file.Path;
import java.util.Optional;

/** Starts runs and plays them. */
final class Puzzles {
    static final Path CACHE = Path.of("target", "cabinet-cache", "slidepuzzle").toAbsolutePath();

    private Puzzles() {}

    static GameSetup setup() {
        return GameDriver.of(new SlidePuzzlePlugin()).cacheFolder(CACHE);
    }

    static GameSetup classic(int width, int height) {
        return setup().set(BoardSize.WIDTH, width).set(BoardSize.HEIGHT, height);
    }

    static GameDriver practice(String board) {
        return practice(setup(), board);
    }

    static GameDriver practice(GameSetup setup, String board) {
        return setup.mode(Practice.ID).start().paste(board).tick();
    }

    static Board board(GameDriver game) {
        return BoardText.read(game.text("board"));
    }

    /** Taps one key a tick. */
    static GameDriver play(GameDriver game, String moves) {
        moves.chars()
                .forEach(letter ->
                        game.tap(Action.of(Direction.of((char) letter))).tick());
        return game;
    }

    /** Returns a solution found outside the run, which leaves it unassisted. */
    static String solution(GameDriver game) {
        return new Solver(new FakeTerminal())
                .solve(board(game), Optional.empty())
                .orElseThrow()
                .moves();
    }

    /** Asks for a hint, and waits the one tick that its answer takes. */
    static GameDriver hint(GameDriver game) {
        return game.tap(Action.HINT).tick(2);
    }

    static GameDriver point(GameDriver game, int cell) {
        Placement placement = Placement.of(board(game).grid());
        return game.point(placement.x(cell) + placement.pitch() / 2, placement.y(cell) + placement.pitch() / 2);
    }

    static GameDriver click(GameDriver game, int cell) {
        return point(game, cell).tap(Click.LEFT).tick();
    }

    /** Clicks where a piece of text is drawn. */
    static GameDriver click(GameDriver game, String label) {
        Drawn text = drawn(game, label);
        return game.click(text.x(), text.y()).tick();
    }

    static Drawn drawn(GameDriver game, String text) {
        return game.draw().stream()
                .filter(shape -> shape.text().equals(text))
                .findFirst()
                .orElseThrow();
    }
}
