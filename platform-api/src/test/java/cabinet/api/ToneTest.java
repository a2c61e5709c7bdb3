package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.HostAccess.Note;
import cabinet.api.Tone.Wave;
import org.junit.jupiter.api.Test;

class ToneTest {
    @Test
    void notesFollowTheLongestAndVolumesMultiply() {
        Tone tone = Tone.of(Wave.SINE, 440, 1)
                .with(Tone.slide(Wave.SAW, 100, 200, 0.25).volume(0.5), 0.5)
                .then(Tone.of(Wave.NOISE, 900, 2))
                .volume(0.5);
        assertThat(HostAccess.notes(tone))
                .containsExactly(
                        new Note(Wave.SINE, 0.0, 1.0, 440.0, 440.0, 0.5),
                        new Note(Wave.SAW, 0.5, 0.25, 100.0, 200.0, 0.25),
                        new Note(Wave.NOISE, 1.0, 2.0, 900.0, 900.0, 0.5));
    }

    @Test
    void tonesWithTheSameNotesAreEqual() {
        Tone tone = Tone.of(Wave.SINE, 440, 1);
        Tone same = Tone.slide(Wave.SINE, 440, 440, 1);
        assertThat(tone).isNotEqualTo(tone.volume(0.5)).isEqualTo(same).hasSameHashCodeAs(same);
    }

    @Test
    void anArpeggioOverlapsItsNotes() {
        assertThat(Tone.arpeggio(Wave.SINE, 0.25, 1, 440, 660))
                .isEqualTo(Tone.of(Wave.SINE, 440, 1).with(Tone.of(Wave.SINE, 660, 1), 0.25));
    }
}
