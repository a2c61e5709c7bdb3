package cabinet.tetris.modes;

import cabinet.api.Option;
import cabinet.api.Setup;
import cabinet.tetris.rules.Handling;
import cabinet.tetris.rules.Ticks;
import java.util.List;

/** Every setting of the game. */
public final class Options {
    /** Who plays the second well in Versus. */
    public enum Opponent {
        BOT,
        HUMAN
    }

    public static final Option<Integer> DAS = Option.range("das", "Repeat delay (DAS)", 0, 1000, 167, 4)
            .unit("ms")
            .help("How long a direction is held before it repeats.")
            .handling();
    public static final Option<Integer> ARR = Option.range("arr", "Repeat interval (ARR)", 0, 500, 33, 4)
            .unit("ms")
            .naming(0, "Instant")
            .help("The time between repeats. Instant goes straight to the wall.")
            .handling();
    public static final Option<Integer> DCD = Option.range("dcd", "Repeat pause (DCD)", 0, 500, 0, 4)
            .unit("ms")
            .help("Repeats wait this long after a turn or a new piece.")
            .handling();
    public static final Option<Integer> SDF = Option.range("sdf", "Soft drop factor", 0, 100, 20)
            .unit("×")
            .naming(0, "Instant")
            .help("How many times faster than gravity a soft drop is.")
            .handling();
    public static final Option<Integer> GUARD = Option.range("guard", "Hard drop guard", 0, 500, 80, 10)
            .unit("ms")
            .naming(0, "Off")
            .help("Ignores a hard drop this soon after a piece locked by itself.")
            .handling();
    public static final Option<Handling.Initial> INITIAL = Option.choice(
                    "initial", "Initial turn and hold", Handling.Initial.HELD)
            .naming(Handling.Initial.HELD, "Any held key")
            .naming(Handling.Initial.UNUSED, "Unused keys only")
            .help("Which turn and hold keys act on a piece as it appears.")
            .handling();
    public static final Option<Boolean> AUTOPLAY =
            Option.toggle("autoplay", "Autoplay", false).help("The bot plays for you. Such runs are ranked apart.");
    public static final Option<Boolean> GHOST = Option.toggle("ghost", "Ghost piece", true)
            .help("Shows where the piece would land.")
            .cosmetic();
    public static final Option<Boolean> GRID = Option.toggle("grid", "Grid", true)
            .help("Draws lines between the cells.")
            .cosmetic();

    public static final Option<Integer> START_LEVEL = Option.range("level", "Start level", 1, 20, 1);
    public static final Option<Boolean> ENDLESS =
            Option.toggle("endless", "Endless", false).help("Plays on past 150 lines.");
    public static final Option<Integer> SPRINT_LINES = Option.choice("lines", "Lines", 40, List.of(20, 40, 100));
    public static final Option<Integer> DIG_ROWS = Option.choice("rows", "Garbage rows", 18, List.of(10, 18, 100));
    public static final Option<Integer> CLASSIC_LEVEL = Option.range("level", "Start level", 0, 29, 0);
    public static final Option<Opponent> OPPONENT = Option.choice("opponent", "Opponent", Opponent.BOT)
            .help("A human plays on the same keyboard or a second gamepad.");
    public static final Option<Integer> STRENGTH = Option.range("strength", "Bot strength", 1, 5, 2)
            .help("A stronger bot looks further ahead and plays faster.");
    public static final Option<Integer> GRAVITY = Option.range("gravity", "Gravity level", 0, 20, 0)
            .naming(0, "None")
            .help("With none, a piece neither falls nor locks by itself.");

    private Options() {}

    static Handling handling(Setup setup, int seat) {
        return new Handling(
                Ticks.ofMillis(setup.get(DAS, seat)),
                Ticks.ofMillis(setup.get(ARR, seat)),
                Ticks.ofMillis(setup.get(DCD, seat)),
                setup.get(SDF, seat),
                Ticks.ofMillis(setup.get(GUARD, seat)),
                setup.get(INITIAL, seat));
    }
}
