package cabinet.runtime.protocol;

import static java.util.Objects.requireNonNull;

import cabinet.runtime.assets.Samples;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.draw.Image;
import cabinet.runtime.journal.Change;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Fact;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.State;
import cabinet.runtime.run.Cue;
import cabinet.runtime.run.KeyHint;
import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that a batch of commands brought about.
 *
 * @param ticks those that have run, up to the finish
 * @param divergedAt see {@link Run#divergedAt}
 * @param change what keeps a copy of the journal that was opened up to date
 * @param loops the volume of each looping sound, by id
 * @param images those that this runner has not sent before; likewise {@code sounds}
 * @param picture null unless it was asked for, and from the batch that finishes a live run
 * @param report null unless it was asked for or the run has finished
 */
public record Frame(
        long ticks,
        boolean finished,
        long divergedAt,
        boolean canUndo,
        boolean canRedo,
        Change change,
        List<Cue> cues,
        Map<Integer, Double> loops,
        List<Image> images,
        List<Samples> sounds,
        @Nullable Picture picture,
        @Nullable Report report) {
    /** @param list valid until two more pictures have been requested */
    public record Picture(DrawList list, List<KeyHint> hints) {
        private void write(WireWriter out) {
            out.list(hints, hint -> {
                out.text(hint.label());
                out.list(hint.actions(), out::text);
            });
        }
    }

    /**
     * @param facts the present ones, which may differ from the state's after the finish
     * @param held a press for each action that is down
     * @param previousStep see {@link Run#previousStep}
     * @param secondsToNextRun see {@link Run#secondsToNextRun}
     */
    public record Report(State state, List<Fact> facts, List<Entry> held, long previousStep, double secondsToNextRun) {
        private void write(WireWriter out) {
            state.write(out);
            out.list(facts, fact -> fact.write(out));
            out.list(held, entry -> entry.write(out));
            out.unsigned(previousStep);
            out.decimal(secondsToNextRun);
        }

        private static Report read(WireReader in) {
            return new Report(
                    State.read(in),
                    in.list(() -> Fact.read(in)),
                    in.list(() -> Entry.read(in)),
                    in.upTo(Integer.MAX_VALUE),
                    in.decimal());
        }
    }

    /** The state, of a frame that was asked for a report. */
    public State state() {
        return requireNonNull(report).state();
    }

    /** Leaves out the assets and the draw list, which travel by themselves. */
    public void write(WireWriter out) {
        out.unsigned(ticks);
        out.flag(finished);
        out.signed(divergedAt);
        out.flag(canUndo);
        out.flag(canRedo);
        change.write(out);
        out.list(cues, cue -> Cue.BYTES.write(cue, out));
        out.list(loops.entrySet(), loop -> {
            out.unsigned(loop.getKey());
            out.decimal(loop.getValue());
        });
        out.optional(picture, drawn -> drawn.write(out));
        out.optional(report, given -> given.write(out));
    }

    public static Frame read(WireReader in, List<Image> images, List<Samples> sounds, Supplier<DrawList> acceptList) {
        return new Frame(
                in.upTo(Integer.MAX_VALUE),
                in.flag(),
                in.signed(),
                in.flag(),
                in.flag(),
                Change.read(in),
                in.list(() -> Cue.BYTES.read(in)),
                readLoops(in),
                images,
                sounds,
                in.optional(() ->
                        new Picture(acceptList.get(), in.list(() -> new KeyHint(in.text(), in.list(in::text))))),
                in.optional(() -> Report.read(in)));
    }

    private static Map<Integer, Double> readLoops(WireReader in) {
        Map<Integer, Double> loops = new TreeMap<>();
        for (int left = in.upTo(Samples.LAST_ID); left > 0; left--) {
            loops.put(in.upTo(Samples.LAST_ID), in.decimal());
        }
        return loops;
    }

    /** @throws MalformedException if it lacks what was asked for, or names a seat, action or tick that its run does not have */
    public void check(List<Command> asked, Header header) {
        if ((report == null && (finished || asked.contains(Command.Simple.REPORT)))
                || (picture == null && !finished && asked.stream().anyMatch(Command.Draw.class::isInstance))) {
            throw new MalformedException("a frame without what was asked for");
        } else if (report != null && finished != (report.state.outcome() != null)) {
            throw new MalformedException("a finish that its outcome contradicts");
        } else if (ticks > change.ticks()) {
            throw new MalformedException("a tick past the journal's end");
        }
        for (Entry press : report == null ? List.<Entry>of() : report.held) {
            if (press.seat() >= header.seats() || !header.hasAction(press.action())) {
                throw new MalformedException("an action that the run does not have");
            }
        }
    }
}
