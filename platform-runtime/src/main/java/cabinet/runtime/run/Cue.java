package cabinet.runtime.run;

import cabinet.runtime.assets.Samples;
import cabinet.runtime.journal.Header;
import cabinet.runtime.text.PlainText;
import cabinet.runtime.wire.Variants;
import cabinet.runtime.wire.WireWriter;

/** Something that a game asked the host to do once. */
public sealed interface Cue {
    /** @param sound a {@link Samples#id} */
    record Play(int sound, double volume, double pitch) implements Cue {
        private void write(WireWriter out) {
            out.unsigned(sound);
            out.decimal(volume);
            out.decimal(pitch);
        }
    }

    /** @param strength from 0 to 1 */
    record Rumble(int seat, double strength, double seconds) implements Cue {
        private void write(WireWriter out) {
            out.unsigned(seat);
            out.decimal(strength);
            out.decimal(seconds);
        }
    }

    /** A message for the player. */
    record Tell(String message) implements Cue {}

    /** Text for the clipboard. */
    record Copy(String text) implements Cue {}

    Variants<Cue> BYTES = new Variants<Cue>()
            .with(Play.class, Play::write, in -> new Play(in.upTo(Samples.LAST_ID), in.decimal(), in.decimal()))
            .with(
                    Rumble.class,
                    Rumble::write,
                    in -> new Rumble(in.upTo(Header.MOST_SEATS - 1), in.decimal(), in.decimal()))
            .with(Tell.class, (tell, out) -> out.text(tell.message), in -> new Tell(PlainText.line(in.text(), 300)))
            .with(Copy.class, (copy, out) -> out.text(copy.text), in -> new Copy(in.text()));
}
