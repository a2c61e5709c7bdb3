package cabinet.chase;

import cabinet.chase.rules.Kitchen;
import cabinet.runtime.testkit.GameDriver;

/** Prints a new {@code src/demo/demo.script}, for when a change to the rules has spoilt the old one. */
final class DemoScript {
    private static final int SECONDS = 45;
    private static final double IN_VIEW = ChasePlugin.PREVIEW_WIDTH / 2.0 - 32;

    private DemoScript() {}

    public static void main(String[] args) {
        for (long seed = 0; seed < 1000; seed++) {
            Bot bot = new Bot("survival", seed, 10, 1).stayingWithin(IN_VIEW - 50);
            if (playsWell(bot)) {
                System.out.print("# run: chase --seed " + seed + "\n# Written by DemoScript.\n" + bot.script());
                return;
            }
        }
        throw new IllegalStateException("With no seed does the bot survive within the preview");
    }

    /** Whether the angel survives, shines on many roaches, and never leaves the launcher's preview. */
    private static boolean playsWell(Bot bot) {
        GameDriver game = bot.driver();
        while (game.ticks() < SECONDS * Kitchen.SECOND) {
            bot.playUntil((game.ticks() + 0.5) / Kitchen.SECOND);
            if (game.outcome() != null
                    || Math.abs(game.decimal("x") - Kitchen.floor().x()) > IN_VIEW) {
                return false;
            }
        }
        return game.number("banished") >= 12;
    }
}
