package cabinet.runtime.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Tone;
import cabinet.api.Tone.Wave;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SynthesiserTest {
    private static short[] pcm(Tone tone) {
        return Synthesiser.render(0, tone).pcm();
    }

    private static int peak(short[] pcm, int from, int to) {
        return IntStream.range(from, to).map(i -> Math.abs(pcm[i])).max().orElseThrow();
    }

    private static double strength(short[] pcm, double hertz) {
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < pcm.length; i++) {
            real += pcm[i] * Math.cos(2 * Math.PI * hertz * i / Synthesiser.RATE);
            imaginary += pcm[i] * Math.sin(2 * Math.PI * hertz * i / Synthesiser.RATE);
        }
        return Math.hypot(real, imaginary);
    }

    @ParameterizedTest
    @EnumSource(Wave.class)
    void aNoteIsAudibleAndBeginsAndEndsWithoutAClick(Wave wave) {
        short[] pcm = pcm(Tone.slide(wave, 200, 900, 0.2));
        assertThat(pcm).hasSize(8820);
        assertThat(peak(pcm, 0, pcm.length)).isGreaterThan(6000);
        assertThat(peak(pcm, 0, 3)).isLessThan(400);
        assertThat(peak(pcm, pcm.length - 40, pcm.length)).isLessThan(5);
    }

    @ParameterizedTest
    @EnumSource(names = "NOISE", mode = EnumSource.Mode.EXCLUDE)
    void aHighNoteHasItsPitchAndNoAudibleAlias(Wave wave) {
        short[] pcm = pcm(Tone.of(wave, 2500, 0.2));
        // The 17th harmonic folds down to 1600 Hz, where a plain square wave has a seventeenth of the note's strength.
        assertThat(strength(pcm, 2500)).isGreaterThan(200 * strength(pcm, 1600));
    }

    @Test
    void aLoudChordIsTurnedDownInsteadOfClipped() {
        Tone note = Tone.of(Wave.SINE, 440, 0.2);
        short[] pcm = pcm(note.with(note, 0).with(note, 0).with(note, 0).with(note, 0));
        assertThat(peak(pcm, 0, pcm.length)).isBetween(30_000, 32_000);
        assertThat(strength(pcm, 440)).isGreaterThan(100 * strength(pcm, 1320));
    }

    @Test
    void refusesImpossibleNotes() {
        assertThatThrownBy(() -> pcm(Tone.of(Wave.SINE, 440, 1e9))).hasMessageContaining("60 seconds");
        assertThatThrownBy(() -> pcm(Tone.of(Wave.SINE, Double.NaN, 1))).hasMessageContaining("NaN");
    }
}
