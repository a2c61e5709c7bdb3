package cabinet.slidepuzzle.play;

import cabinet.api.Assets;
import cabinet.api.Effects;
import cabinet.api.Sound;
import cabinet.api.Tone;

/** The game's voice. Each sound plays at most once in a while, so that a burst of moves does not roar. */
final class Sounds {
    private static final double SHORTEST_GAP_SECONDS = 0.03;

    private final Effects effects;
    private final Sound slide;
    private final Sound settle;
    private final Sound bump;
    private final Sound hint;
    private final Sound solved;
    private double lastKnock = -1;

    Sounds(Assets assets, Effects effects) {
        this.effects = effects;
        Tone knock = Tone.slide(Tone.Wave.TRIANGLE, 420, 250, 0.045)
                .volume(0.4)
                .with(Tone.of(Tone.Wave.NOISE, 3200, 0.018).volume(0.16), 0);
        slide = assets.sound(knock);
        settle = assets.sound(knock.with(Tone.of(Tone.Wave.SINE, 1047, 0.07).volume(0.12), 0.01));
        bump = assets.sound(Tone.slide(Tone.Wave.SINE, 140, 70, 0.1).volume(0.55));
        hint = assets.sound(chime(880, 0.09).with(chime(1319, 0.2), 0.07).volume(0.6));
        solved = assets.sound(chime(523, 0.2)
                .with(chime(659, 0.2), 0.08)
                .with(chime(784, 0.25), 0.16)
                .with(chime(1175, 0.3), 0.24)
                .with(chime(1047, 0.7), 0.36));
    }

    private static Tone chime(double hertz, double seconds) {
        return Tone.of(Tone.Wave.TRIANGLE, hertz, seconds)
                .volume(0.3)
                .with(Tone.of(Tone.Wave.SINE, 2 * hertz, seconds / 2).volume(0.08), 0);
    }

    /** A longer line of tiles sounds lower, and a tile that reaches its home rings. */
    void slide(Push push, boolean reachedHome, double now) {
        if (mayKnock(now)) {
            double pitch = 1 + 0.03 * push.direction().ordinal() - 0.05 * Math.min(6, push.tiles() - 1);
            effects.play(reachedHome ? settle : slide, 1, pitch);
        }
    }

    void bump(double now) {
        if (mayKnock(now)) {
            effects.play(bump);
            effects.rumble(0, 0.3, 0.05);
        }
    }

    void hint() {
        effects.play(hint);
    }

    void solved() {
        effects.play(solved);
        effects.rumble(0, 0.5, 0.25);
    }

    private boolean mayKnock(double now) {
        boolean due = now - lastKnock >= SHORTEST_GAP_SECONDS;
        lastKnock = due ? now : lastKnock;
        return due;
    }
}
