package cabinet.host.author.check;

import static cabinet.runtime.text.Messages.message;
import static cabinet.runtime.text.Messages.messageFor;
import static java.util.Objects.requireNonNull;

import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.failure.PluginCall;
import cabinet.runtime.failure.Reason.Kind;
import cabinet.runtime.protocol.TrialKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Names the cause of a play that went wrong, by changing one thing at a time in fresh JVMs. */
record Diagnosis(TrialRunner trials, Play play) {

    /** What two plays differed in. */
    private enum Cause {
        LAUNCH,
        DRAWING,
        SECOND_RUN,
        TWIN,
        CLOCK,
        LOCALE,
        HASH_ORDER,
        MATH,
        WORK,
        UNKNOWN
    }

    /** Of a play that failed. Unless the game threw, the last ticks of its trace were lost with the process. */
    Finding ofFailure(Trace trace, TrialKind kind) {
        Kind how = requireNonNull(trace.failure()).reason().kind();
        boolean exact = how == Kind.CRASHED || how == Kind.TRIAL_TOO_SLOW;
        Trace again = exact ? trace : alone(kind, TrialRunner.BRIEF);
        return crash(again.failure() != null ? again : trace);
    }

    /** Of a recorded play whose traces differed. */
    Finding ofDifference(Trace live, Trace other) {
        Trace plain;
        Trace second;
        String setOrder;
        try (TrialRunner.Jvm jvm = trials.launch(TrialRunner.BRIEF)) {
            setOrder = jvm.setOrder();
            plain = jvm.play(play, TrialKind.PLAIN, true);
            second = jvm.play(play, TrialKind.PLAIN, true);
        }
        Trace elsewhere;
        try (TrialRunner.Jvm jvm = trials.launchUnlike(setOrder, TrialRunner.BRIEF)) {
            elsewhere = jvm.play(play, TrialKind.PLAIN, true);
        }
        return compare(plain, elsewhere, Cause.LAUNCH)
                .or(() -> compare(plain, second, Cause.SECOND_RUN))
                // Before the rest, since time also passes between any two of these plays.
                .or(() -> compare(plain, alone(TrialKind.SLOW, TrialRunner.BRIEF), Cause.CLOCK))
                .or(() -> compare(plain, alone(TrialKind.DRAWN, TrialRunner.BRIEF), Cause.DRAWING))
                .or(() -> compare(plain, alone(TrialKind.TWINNED, TrialRunner.BRIEF), Cause.TWIN))
                .or(() -> compare(plain, with(TrialRunner.OTHER_HASHES), Cause.HASH_ORDER))
                .or(() -> compare(plain, with(TrialRunner.OTHER_PROCESSOR), Cause.MATH))
                .or(() -> compare(plain, with(TrialRunner.OTHER_LOCALE), Cause.LOCALE))
                .or(() -> compare(
                        alone(TrialKind.LIVE, TrialRunner.BRIEF),
                        alone(TrialKind.PLAIN, TrialRunner.BRIEF),
                        Cause.WORK))
                .orElseGet(() -> difference(live, other, Cause.UNKNOWN));
    }

    private Trace with(List<String> jvmArguments) {
        return alone(TrialKind.PLAIN, TrialRunner.join(TrialRunner.BRIEF, jvmArguments));
    }

    private Trace alone(TrialKind kind, List<String> jvmArguments) {
        try (TrialRunner.Jvm jvm = trials.launch(jvmArguments)) {
            return jvm.play(play, kind, true);
        }
    }

    private Optional<Finding> compare(Trace first, Trace second, Cause cause) {
        if (first.agreesWith(second, cause != Cause.LOCALE && cause != Cause.MATH)) {
            return Optional.empty();
        } else if (first.failure() != null && first.firstDifference(second) == Trace.NONE) {
            return Optional.of(crash(first));
        }
        return Optional.of(difference(first, second, cause));
    }

    private Finding difference(Trace first, Trace second, Cause cause) {
        int hidden = first.firstDifference(second);
        int visible = cause == Cause.UNKNOWN ? Trace.NONE : first.firstVisibleDifference(second);
        GameFailure failure = second.failure();
        int length = visible != Trace.NONE ? visible : first.ticks();
        List<String> evidence = new ArrayList<>();
        if (visible != Trace.NONE) {
            List<String> values = first.differingValue(second, visible);
            evidence.add(message("check.value_differs", visible, values.get(0), values.get(1)));
        } else if (failure != null) {
            evidence.add(failure.about(message("check.one_play")));
        } else if (hidden == Trace.NONE) {
            evidence.add(message("check.picture_differs"));
        } else {
            evidence.add(message("check.hidden_differs"));
        }
        evidence.add(messageFor("check.advice", cause));
        String when =
                hidden != Trace.NONE ? message("check.first_at", hidden) : message("check.by_tick", second.ticks());
        return new Finding(messageFor("check.fault", cause, when), evidence, length);
    }

    private Finding crash(Trace trace) {
        GameFailure failure = requireNonNull(trace.failure());
        boolean inRender = failure.reason().call() == PluginCall.RENDER;
        boolean inEnding = !trace.picture().isEmpty();
        int tick = inRender || inEnding ? trace.ticks() : trace.states().size();
        return new Finding(
                message(inEnding ? "check.after_finish" : "check.at_tick", tick, failure.reason()),
                failure.trace().lines().toList(),
                tick);
    }
}
