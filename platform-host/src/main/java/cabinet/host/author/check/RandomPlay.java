package cabinet.host.author.check;

import cabinet.api.Dice;
import cabinet.api.HostAccess.Scope;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.catalog.ModeInfo;
import cabinet.runtime.catalog.OptionInfo;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.journal.Kept;
import cabinet.runtime.script.InputScript;
import java.util.List;
import java.util.Map;

/** Makes up a set-up and input for one run, from a seed. */
final class RandomPlay {
    private static final int EVENTS_A_SECOND = 8;
    private static final int HIGHEST_STAGE = 12;
    private static final List<String> PASTES = List.of("hello", "1 2 3", "-1", "0/0,x");
    private static final List<String> TYPED = List.of("Mina", "a", "Zoë 大", "7", "\"\\b\"", "\"\\n\"", "\"\"");

    private final GameInfo game;
    private final long seed;
    private final Dice dice;

    RandomPlay(GameInfo game, long seed) {
        this.game = game;
        this.seed = seed;
        dice = new Dice(seed);
    }

    /** @param varied whether the stage and options are random too */
    Play make(ModeInfo mode, int seconds, boolean varied) {
        Integer stage = varied && mode.isStaged() ? 1 + dice.below(Math.min(HIGHEST_STAGE, mode.lastStage())) : null;
        RunPlan plan = new RunPlan(game, mode.id(), stage);
        StringBuilder runOptions = new StringBuilder("--mode " + mode.id() + " --seed " + seed);
        runOptions.append(stage == null ? "" : " --stage " + stage);
        for (OptionInfo option : game.optionsOf(mode)) {
            if (varied && dice.chance(0.5)) {
                String value = valueOf(option);
                plan.set(option.id(), value);
                runOptions.append(" --set ").append(option.id()).append('=').append(value);
            }
        }
        InputScript script = new InputScript(plan.header(seed, "", 0, Map.of()));
        // A stream of its own, so that a seed gives the same presses whether or not a game takes text.
        Dice text = new Dice(~seed);
        while (script.ticks() < (long) seconds * game.tickRate()) {
            boolean points = game.actions().isEmpty() || dice.chance(0.25);
            script.add(points ? pointerLine() : actionLine(script.header().seats()));
            if (text.chance(0.2)) {
                script.add(
                        text.chance(0.75)
                                ? "type " + TYPED.get(text.below(TYPED.size()))
                                : "scroll " + (text.below(7) - 3));
            }
            script.add("wait " + dice.below(2 * game.tickRate() / EVENTS_A_SECOND + 1));
        }
        return new Play(script, plan.values(Scope.COSMETIC, 0), runOptions.toString(), true, Kept.NOTHING);
    }

    private String valueOf(OptionInfo option) {
        return option.isRange()
                ? Long.toString(Math.round(dice.between(option.min(), option.max())))
                : pick(option.values());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(dice.below(choices.size()));
    }

    private String actionLine(int seats) {
        String action = game.actionIds().get(dice.below(game.actions().size()));
        int seat = dice.below(seats);
        String line = switch (dice.below(8)) {
            case 0, 1 -> "press " + action;
            case 2, 3 -> "release " + action;
            case 4 -> "axis " + action + " " + dice.below(5) / 4.0;
            default -> "tap " + action;
        };
        return seat == 0 ? line : line + " " + seat;
    }

    /** Now and then beside the picture, where a window of another shape has room. */
    private String pointerLine() {
        if (dice.chance(0.03)) {
            return "paste " + pick(PASTES);
        }
        int margin = dice.chance(0.1) ? game.width() / 4 : 0;
        String place = (dice.below(game.width() + 2 * margin) - margin) + " "
                + (dice.below(game.height() + 2 * margin) - margin);
        return dice.chance(0.3) ? "point " + place : "click " + place + (dice.chance(0.25) ? " right" : "");
    }
}
