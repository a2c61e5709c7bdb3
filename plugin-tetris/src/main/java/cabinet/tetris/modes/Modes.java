package cabinet.tetris.modes;

import cabinet.api.Effects;
import cabinet.api.Listing;
import cabinet.api.Ranking;
import cabinet.api.Setup;

/** The list of modes: how each is declared to the host, and how it is built. */
public final class Modes {
    private Modes() {}

    public static void declare(Listing listing) {
        listing.mode("marathon", "Marathon", "150 lines, ever faster")
                .option(Options.START_LEVEL)
                .option(Options.ENDLESS);
        listing.mode("sprint", "Sprint", "40 lines against the clock")
                .ranking(Ranking.SHORTEST_TIME)
                .option(Options.SPRINT_LINES);
        listing.mode("ultra", "Ultra", "Two minutes to score");
        listing.mode("dig", "Dig", "Clear the garbage")
                .ranking(Ranking.SHORTEST_TIME)
                .option(Options.DIG_ROWS);
        listing.mode("classic", "Classic", "The 8-bit rules").option(Options.CLASSIC_LEVEL);
        listing.mode("versus", "Versus", "A friend or the bot")
                .ranking(Ranking.WINS)
                .option(Options.OPPONENT)
                .option(Options.STRENGTH)
                .seatsWhen(Options.OPPONENT, Options.Opponent.HUMAN, 2);
        listing.mode("practice", "Practice", "Undo, hints, pasted boards")
                .ranking(Ranking.UNRANKED)
                .option(Options.GRAVITY);
    }

    static GameMode create(Setup setup, Wells wells, Effects effects) {
        return switch (setup.mode()) {
            case "marathon" -> new Marathon(setup, wells);
            case "sprint" -> new Sprint(setup, wells, effects);
            case "ultra" -> new Ultra(wells);
            case "dig" -> new Dig(setup, wells);
            case "classic" -> new Classic(setup, wells);
            case "versus" -> new Versus(setup, wells);
            case "practice" -> new Practice(setup, wells, effects);
            default -> throw new IllegalArgumentException("Tetris has no mode " + setup.mode());
        };
    }
}
