package wick;

import cabinet.api.Assets;
import cabinet.api.Effects;
import cabinet.api.Sound;
import cabinet.api.Tone;
import cabinet.api.Tone.Wave;

/** Every sound but the music, each made from a recipe. */
final class Sounds {
    /** A pentatonic scale, which embers in a row climb. */
    private static final double[] SCALE = {1, 9 / 8.0, 5 / 4.0, 3 / 2.0, 5 / 3.0, 2};

    final Sound jump;
    final Sound land;
    final Sound stamp;
    final Sound spring;
    final Sound lantern;
    final Sound beacon;

    private final Sound ember;
    private final Sound hiss;
    private final Effects effects;

    Sounds(Assets assets, Effects effects) {
        this.effects = effects;
        jump = assets.sound(Tone.slide(Wave.SQUARE, 260, 560, 0.12).volume(0.35));
        land = assets.sound(Tone.of(Wave.NOISE, 300, 0.07).volume(0.4));
        stamp = assets.sound(Tone.slide(Wave.SQUARE, 420, 110, 0.12)
                .with(Tone.of(Wave.NOISE, 900, 0.06), 0)
                .volume(0.6));
        spring = assets.sound(Tone.slide(Wave.TRIANGLE, 150, 760, 0.28));
        lantern = assets.sound(
                Tone.arpeggio(Wave.TRIANGLE, 0.07, 0.35, 523, 659, 784).volume(0.7));
        beacon = assets.sound(Tone.arpeggio(Wave.TRIANGLE, 0.11, 0.9, 392, 523, 659, 784, 1047, 1319));
        ember = assets.sound(Tone.arpeggio(Wave.SINE, 0.05, 0.2, 1047, 1568).volume(0.5));
        hiss = assets.sound(
                Tone.of(Wave.NOISE, 5000, 0.45).volume(0.5).with(Tone.slide(Wave.TRIANGLE, 440, 90, 0.4), 0));
    }

    void play(Sound sound) {
        effects.play(sound);
    }

    void ember(int inARow) {
        effects.play(ember, 1, SCALE[Math.min(inARow, SCALE.length - 1)]);
    }

    void goOut() {
        effects.play(hiss);
        effects.rumble(0, 0.6, 0.2);
    }
}
