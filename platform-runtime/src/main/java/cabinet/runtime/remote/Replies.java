package cabinet.runtime.remote;

import cabinet.runtime.assets.Samples;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.draw.Image;
import cabinet.runtime.journal.Change;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Fact;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.State;
import cabinet.runtime.run.Cue;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.run.KeyHint;
import cabinet.runtime.text.PlainText;
import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** What a child sends, as bytes. The reading side takes none of it on trust. */
final class Replies {
    private static final int LAST_ASSET_ID = Character.MAX_VALUE;

    private Replies() {}

    /** Leaves out the assets and the draw list, which travel by themselves. */
    static void write(Frame frame, WireWriter out) {
        out.unsigned(frame.ticks());
        out.flag(frame.finished());
        out.signed(frame.divergedAt());
        out.flag(frame.canUndo());
        out.flag(frame.canRedo());
        frame.change().write(out);
        out.list(frame.cues(), cue -> write(cue, out));
        out.list(frame.loops().entrySet(), loop -> {
            out.unsigned(loop.getKey());
            out.decimal(loop.getValue());
        });
        Frame.Picture picture = frame.picture();
        out.flag(picture != null);
        if (picture != null) {
            out.list(picture.hints(), hint -> {
                out.text(hint.label());
                out.list(hint.actions(), out::text);
            });
        }
        Frame.Report report = frame.report();
        out.flag(report != null);
        if (report != null) {
            report.state().write(out);
            out.list(report.facts(), fact -> fact.write(out));
            out.list(report.held(), entry -> entry.write(out));
            out.unsigned(report.previousStep());
            out.decimal(report.secondsToNextRun());
        }
    }

    static Frame readFrame(WireReader in, List<Image> images, List<Samples> sounds, Supplier<DrawList> acceptList) {
        return new Frame(
                in.upTo(Integer.MAX_VALUE),
                in.flag(),
                in.signed(),
                in.flag(),
                in.flag(),
                Change.read(in),
                in.list(() -> readCue(in)),
                readLoops(in),
                images,
                sounds,
                in.flag()
                        ? new Frame.Picture(acceptList.get(), in.list(() -> new KeyHint(in.text(), in.list(in::text))))
                        : null,
                in.flag()
                        ? new Frame.Report(
                                State.read(in),
                                in.list(() -> Fact.read(in)),
                                in.list(() -> Entry.read(in)),
                                in.upTo(Integer.MAX_VALUE),
                                in.decimal())
                        : null);
    }

    /** Refuses a frame that lacks what was asked for, or names a seat, action or tick that its run does not have. */
    static void check(Frame frame, List<Command> asked, Header header) {
        Frame.Report report = frame.report();
        if ((report == null && (frame.finished() || asked.contains(Command.Simple.REPORT)))
                || (frame.picture() == null
                        && !frame.finished()
                        && asked.stream().anyMatch(Command.Draw.class::isInstance))) {
            throw new MalformedException("a frame without what was asked for");
        }
        if (report != null && frame.finished() != (report.state().outcome() != null)) {
            throw new MalformedException("a finish that its outcome contradicts");
        }
        if (frame.ticks() > frame.change().ticks()) {
            throw new MalformedException("a tick past the journal's end");
        }
        for (Entry press : report == null ? List.<Entry>of() : report.held()) {
            if (press.seat() >= header.seats() || !header.hasAction(press.action())) {
                throw new MalformedException("an action that the run does not have");
            }
        }
    }

    private static Map<Integer, Double> readLoops(WireReader in) {
        Map<Integer, Double> loops = new TreeMap<>();
        for (int left = in.upTo(LAST_ASSET_ID); left > 0; left--) {
            loops.put(in.upTo(LAST_ASSET_ID), in.decimal());
        }
        return loops;
    }

    private static void write(Cue cue, WireWriter out) {
        if (cue instanceof Cue.Play play) {
            out.unsigned(0);
            out.unsigned(play.sound());
            out.decimal(play.volume());
            out.decimal(play.pitch());
        } else if (cue instanceof Cue.Rumble rumble) {
            out.unsigned(1);
            out.unsigned(rumble.seat());
            out.decimal(rumble.strength());
            out.decimal(rumble.seconds());
        } else if (cue instanceof Cue.Tell tell) {
            out.unsigned(2);
            out.text(tell.message());
        } else {
            out.unsigned(3);
            out.text(((Cue.Copy) cue).text());
        }
    }

    private static Cue readCue(WireReader in) {
        return switch (in.upTo(3)) {
            case 0 -> new Cue.Play(in.upTo(LAST_ASSET_ID), in.decimal(), in.decimal());
            case 1 -> new Cue.Rumble(in.upTo(Header.MOST_SEATS - 1), in.decimal(), in.decimal());
            case 2 -> new Cue.Tell(PlainText.line(in.text(), 300));
            default -> new Cue.Copy(in.text());
        };
    }

    static void write(Samples sound, WireWriter out) {
        out.unsigned(sound.id());
        out.unsigned(sound.sampleRate());
        out.unsigned(sound.channels());
        out.shorts(sound.pcm());
    }

    static Samples readSound(WireReader in) {
        Samples sound = new Samples(in.upTo(LAST_ASSET_ID), in.between(1, 1_000_000), in.between(1, 2), in.shorts());
        if (sound.pcm().length % sound.channels() != 0) {
            throw new MalformedException("a sound that ends in mid-frame");
        }
        return sound;
    }

    static void write(GameFailure failure, WireWriter out) {
        out.text(failure.reason());
        out.text(failure.trace());
        out.flag(failure.isRefusal());
    }

    static GameFailure readFailure(WireReader in) {
        return new GameFailure(in.text(), in.text(), in.flag());
    }
}
