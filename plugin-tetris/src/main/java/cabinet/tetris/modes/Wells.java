package cabinet.tetris.modes;

import cabinet.api.Dice;
import cabinet.api.Setup;
import cabinet.tetris.rules.ClassicWell;
import cabinet.tetris.rules.Handling;
import cabinet.tetris.rules.ModernWell;
import cabinet.tetris.rules.Ticks;

/** Builds the wells of one run. Every seat is dealt the same pieces and the same garbage holes. */
final class Wells {
    /** What the bot would set on the options screen. It never holds a direction, so it has no use for repeats. */
    private static final Handling BOT_HANDLING = new Handling(Ticks.PER_SECOND, 1, 0, 0, 0, Handling.Initial.OFF);

    private final Setup setup;
    private final long pieceSeed;
    private final long holeSeed;

    Wells(Setup setup) {
        this.setup = setup;
        this.pieceSeed = setup.dice("pieces").nextLong();
        this.holeSeed = setup.dice("holes").nextLong();
    }

    boolean isBot(int seat) {
        return seat == 0 ? setup.get(Options.AUTOPLAY) : setup.get(Options.OPPONENT) == Options.Opponent.BOT;
    }

    ModernWell modern(int seat, int level) {
        return new ModernWell(new Dice(pieceSeed), isBot(seat) ? BOT_HANDLING : Options.handling(setup, seat), level);
    }

    ClassicWell classic(int level) {
        return new ClassicWell(new Dice(pieceSeed), level);
    }

    Dice holes() {
        return new Dice(holeSeed);
    }
}
