package cabinet.api;

import java.util.List;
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

    /** Receives the notes of a tone. A game has no use for it. */
    @FunctionalInterface
    public interface Visitor {
        /** Receives one note, which begins {@code start} seconds into the sound. */
        void note(Wave wave, double start, double seconds, double fromHertz, double toHertz, double volume);
    }

    private record Note(Wave wave, double start, double seconds, double from, double to, double volume) {
        Note shifted(double delay, double gain) {
            return new Note(wave, start + delay, seconds, from, to, volume * gain);
        }
    }

    private final List<Note> notes;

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

    /** Returns this tone with its loudness multiplied by a factor from 0 to 1. */
    public Tone volume(double factor) {
        return new Tone(notes.stream().map(note -> note.shifted(0, factor)).toList());
    }

    /** Returns this tone followed by another. */
    public Tone then(Tone next) {
        return with(
                next,
                notes.stream()
                        .mapToDouble(note -> note.start + note.seconds)
                        .max()
                        .orElse(0));
    }

    /** Returns this tone mixed with another that begins the given time after this one's start. */
    public Tone with(Tone other, double delaySeconds) {
        return new Tone(Stream.concat(notes.stream(), other.notes.stream().map(note -> note.shifted(delaySeconds, 1)))
                .toList());
    }

    /** Hands the notes to the host. */
    public void accept(Visitor visitor) {
        notes.forEach(note -> visitor.note(note.wave, note.start, note.seconds, note.from, note.to, note.volume));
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
