package cabinet.api;

import cabinet.api.HostAccess.Note;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A recipe for a simple sound: notes that start at once and fade away. Immutable; each modifier returns a new one. */
public final class Tone {
    /** The character of a note. */
    public enum Wave {
        /** Pure and soft. */
        SINE,
        /** Mellow, like a flute. */
        TRIANGLE,
        /** Hollow, like an old console. */
        SQUARE,
        /** Bright and buzzing. */
        SAW,
        /** A hiss or a rumble; the pitch sets how bright. */
        NOISE
    }

    final List<Note> notes;

    private Tone(List<Note> notes) {
        this.notes = notes;
    }

    /** Makes one note. */
    public static Tone of(Wave wave, double hertz, double seconds) {
        return slide(wave, hertz, hertz, seconds);
    }

    /** Makes one note that glides from one pitch to another. */
    public static Tone slide(Wave wave, double fromHertz, double toHertz, double seconds) {
        return new Tone(List.of(new Note(wave, 0, seconds, fromHertz, toHertz, 1)));
    }

    /** Makes notes that begin one after another at even steps. They overlap if each lasts longer than a step. */
    public static Tone arpeggio(Wave wave, double secondsApart, double secondsEach, double... hertz) {
        return new Tone(IntStream.range(0, hertz.length)
                .mapToObj(i -> new Note(wave, i * secondsApart, secondsEach, hertz[i], hertz[i], 1))
                .toList());
    }

    /** Returns this tone with its loudness multiplied by a factor from 0 to 1. */
    public Tone volume(double factor) {
        return new Tone(notes.stream().map(note -> note.shifted(0, factor)).toList());
    }

    /** Returns this tone followed by another. */
    public Tone then(Tone next) {
        return with(
                next,
                notes.stream()
                        .mapToDouble(note -> note.start() + note.seconds())
                        .max()
                        .orElse(0));
    }

    /** Returns this tone mixed with another that begins the given time after this one's start. */
    public Tone with(Tone other, double delaySeconds) {
        return new Tone(Stream.concat(notes.stream(), other.notes.stream().map(note -> note.shifted(delaySeconds, 1)))
                .toList());
    }

    /** Returns whether the other is a tone with the same notes. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tone tone && notes.equals(tone.notes);
    }

    /** Returns a hash of the notes. */
    @Override
    public int hashCode() {
        return notes.hashCode();
    }
}
