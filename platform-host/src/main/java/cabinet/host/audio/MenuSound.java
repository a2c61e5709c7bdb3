package cabinet.host.audio;

import cabinet.api.Tone;
import cabinet.api.Tone.Wave;

/** The host's own sounds: soft bells in one key, so that any two sound well together. */
public enum MenuSound {
    MOVE,
    ACCEPT,
    BACK,
    ERROR,
    NOTICE,
    COUNTDOWN,
    NEW_RECORD;

    private static final double G4 = 392.00;
    private static final double C5 = 523.25;
    private static final double E5 = 659.26;
    private static final double G5 = 783.99;
    private static final double C6 = 1046.50;
    private static final double E6 = 1318.51;

    Tone tone() {
        return switch (this) {
            case MOVE -> bell(G5, 0.05).volume(0.35);
            case ACCEPT -> bell(E5, 0.09).with(bell(C6, 0.16), 0.05).volume(0.55);
            case BACK -> bell(E5, 0.08).with(bell(G4, 0.14), 0.05).volume(0.5);
            case ERROR ->
                Tone.of(Wave.TRIANGLE, G4 / 2, 0.1)
                        .with(Tone.slide(Wave.TRIANGLE, G4 / 2, E5 / 4, 0.2), 0.1)
                        .volume(0.8);
            case NOTICE -> bell(G5, 0.25).with(bell(E6, 0.35), 0.09).volume(0.35);
            case COUNTDOWN -> bell(C5, 0.18).volume(0.65);
            case NEW_RECORD ->
                bell(C5, 0.25)
                        .with(bell(E5, 0.25), 0.09)
                        .with(bell(G5, 0.25), 0.18)
                        .with(bell(C6, 0.9), 0.3)
                        .with(bell(E6, 0.8).volume(0.5), 0.36)
                        .with(Tone.of(Wave.TRIANGLE, C5 / 2, 0.9).volume(0.6), 0.3)
                        .volume(0.65);
        };
    }

    private static Tone bell(double hertz, double seconds) {
        return Tone.of(Wave.SINE, hertz, seconds)
                .with(Tone.of(Wave.SINE, 2 * hertz, seconds / 2).volume(0.25), 0);
    }
}
