package cabinet.runtime.assets;

import cabinet.api.HostAccess;
import cabinet.api.Tone;
import cabinet.api.Tone.Wave;
import java.util.Arrays;

/** Turns a tone into samples. Every note rises from silence and falls back to it, and a loud mix is turned down. */
public final class Synthesiser {
    static final int RATE = 44_100;
    static final int LONGEST_SECONDS = 60;

    private static final double ATTACK_SECONDS = 0.003;
    private static final double NOTE_LEVEL = 0.5;
    private static final double PEAK_LEVEL = 0.95;
    private static final double HIGHEST_HERTZ = 0.45 * RATE;
    /** A gentle low-pass at about 6 kHz takes the edge off the bright waves. */
    private static final double MELLOW = 0.58;

    private float[] mix = {};
    private int length;
    private int noise = 1;

    private Synthesiser() {}

    public static Samples render(int id, Tone tone) {
        Synthesiser synthesiser = new Synthesiser();
        for (HostAccess.Note note : HostAccess.notes(tone)) {
            synthesiser.note(
                    note.wave(), note.start(), note.seconds(), note.fromHertz(), note.toHertz(), note.volume());
        }
        return new Samples(id, RATE, 1, synthesiser.pcm());
    }

    private void note(Wave wave, double start, double seconds, double fromHertz, double toHertz, double volume) {
        if (!(start >= 0 && seconds >= 0 && start + seconds <= LONGEST_SECONDS)) {
            throw new IllegalArgumentException("A tone lasts from 0 to " + LONGEST_SECONDS + " seconds, but a note of "
                    + seconds + " seconds begins at " + start);
        }
        if (!(fromHertz >= 0 && toHertz >= 0 && Double.isFinite(volume))) {
            throw new IllegalArgumentException(
                    "A note cannot go from " + fromHertz + " to " + toHertz + " Hz at volume " + volume);
        }
        int first = (int) Math.round(start * RATE);
        int count = (int) Math.round(seconds * RATE);
        length = Math.max(length, first + count);
        if (mix.length < length) {
            mix = Arrays.copyOf(mix, Math.max(length, 2 * mix.length));
        }
        add(wave, first, count, cyclesPerSample(fromHertz), cyclesPerSample(toHertz), Math.max(0, Math.min(1, volume)));
    }

    private static double cyclesPerSample(double hertz) {
        return Math.max(1, Math.min(HIGHEST_HERTZ, hertz)) / RATE;
    }

    private void add(Wave wave, int first, int count, double fromStep, double toStep, double volume) {
        // The ear hears ratios, so the pitch glides by a constant factor.
        double glide = StrictMath.pow(toStep / fromStep, 1.0 / Math.max(1, count));
        double attack = Math.min(ATTACK_SECONDS * RATE, count / 4.0);
        double step = fromStep;
        double phase = 0;
        double level = 0;
        for (int i = 0; i < count; i++) {
            level = next(wave, phase, step, level);
            double remaining = 1 - (i + 1.0) / count;
            double envelope = (i < attack ? i / attack : 1) * remaining * remaining;
            mix[first + i] += (float) (level * envelope * volume * NOTE_LEVEL);
            phase += step;
            phase -= (int) phase;
            step *= glide;
        }
    }

    /** Returns the level that follows another. The factors make the waves about equally loud. */
    private double next(Wave wave, double phase, double step, double level) {
        double opposite = phase < 0.5 ? phase + 0.5 : phase - 0.5;
        return switch (wave) {
            case SINE -> sine(triangle(phase));
            case TRIANGLE -> triangle(phase);
            case SQUARE -> level + MELLOW * (0.5 * (saw(opposite, step) - saw(phase, step)) - level);
            case SAW -> level + MELLOW * (0.7 * saw(phase, step) - level);
            case NOISE -> {
                noise = noise * 1_664_525 + 1_013_904_223;
                double follow = Math.min(1, 5 * step);
                yield level + follow * (noise * 0x1p-31 * 0.8 * Math.sqrt((2 - follow) / follow) - level);
            }
        };
    }

    private static double triangle(double phase) {
        return phase < 0.25 ? 4 * phase : phase < 0.75 ? 2 - 4 * phase : 4 * phase - 4;
    }

    /** Returns the sine of a part of a quarter turn, from -1 to 1, by its series: the error is below one bit in 16. */
    private static double sine(double quarterTurns) {
        double angle = quarterTurns * Math.PI / 2;
        double square = angle * angle;
        return angle * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72))));
    }

    /** Returns a ramp whose jump is spread over two samples (polyBLEP), as a sharp one would alias. */
    private static double saw(double phase, double step) {
        double ramp = 2 * phase - 1;
        double after = 1 - phase / step;
        double before = 1 - (1 - phase) / step;
        return after > 0 ? ramp + after * after : before > 0 ? ramp - before * before : ramp;
    }

    private short[] pcm() {
        double peak = PEAK_LEVEL;
        for (int i = 0; i < length; i++) {
            peak = Math.max(peak, Math.abs(mix[i]));
        }
        double gain = Short.MAX_VALUE * PEAK_LEVEL / peak;
        short[] pcm = new short[length];
        for (int i = 0; i < length; i++) {
            pcm[i] = (short) (mix[i] * gain);
        }
        return pcm;
    }
}
