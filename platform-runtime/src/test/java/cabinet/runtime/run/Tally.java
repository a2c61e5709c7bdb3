package cabinet.runtime.run;

import cabinet.api.Assets;
import cabinet.api.Canvas;
import cabinet.api.Dice;
import cabinet.api.Effects;
import cabinet.api.Event;
import cabinet.api.Facts;
import cabinet.api.Game;
import cabinet.api.Input;
import cabinet.api.Option;
import cabinet.api.Outcome;
import cabinet.api.Setup;
import cabinet.api.Sound;
import cabinet.api.Tone;
import cabinet.api.Work;
import jakarta.inject.Inject;

/** A game for these tests. Each STEP is an undo point and adds a roll; ASK starts work, whose answer it notes. */
final class Tally implements Game {
    static final Option<Integer> BONUS = Option.range("bonus", "Bonus", 0, 9, 0).handling();

    /** What the background work does. A test may replace it. */
    static volatile Work work = workshop -> "42";

    /** Added to each roll, to stand in for a jar with other rules. */
    static int drift;

    private final Effects effects;
    private final Dice dice;
    private final Sound beep;
    private final int bonus;
    private long total;
    private String heard = "";

    enum Move {
        STEP,
        ASK,
        CANCEL,
        WIN
    }

    @Inject
    Tally(Setup setup, Effects effects, Assets assets) {
        this.effects = effects;
        dice = setup.dice("rolls");
        beep = assets.sound(Tone.of(Tone.Wave.TRIANGLE, 440, 1));
        bonus = setup.get(BONUS);
    }

    @Override
    public void update(Input input) {
        for (Event event : input.events()) {
            if (event.isPress(Move.STEP)) {
                effects.undoPoint();
                total += 1 + dice.below(1000) + bonus + drift;
                effects.play(beep);
                effects.copy("step");
            } else if (event.isPress(Move.ASK)) {
                effects.ask("question", work);
            } else if (event.isPress(Move.CANCEL)) {
                effects.cancel("question");
            } else if (event.isPress(Move.WIN)) {
                effects.finish(Outcome.WON);
            } else if (event.isAnswer("question")) {
                heard += event.text() + "@" + input.tick() + " ";
            }
        }
        effects.score(total);
    }

    @Override
    public void render(Canvas canvas) {}

    @Override
    public void report(Facts facts) {
        facts.put("total", total).put("heard", heard);
    }
}
