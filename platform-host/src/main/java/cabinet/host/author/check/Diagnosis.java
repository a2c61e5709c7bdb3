package cabinet.host.author.check;

import static java.util.Objects.requireNonNull;

import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.failure.PluginCall;
import cabinet.runtime.failure.Reason.Kind;
import cabinet.runtime.protocol.TrialKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Names the cause of a play that went wrong, by changing one thing at a time in fresh JVMs. */
final class Diagnosis {
    private final TrialRunner trials;
    private final Play play;

    /** What two plays differed in. */
    private enum Cause {
        LAUNCH(
                "plays differently in a second JVM",
                "Look for Math.random, new Random(), the clock, a thread, or iteration over Set.of or Map.of."),
        DRAWING(
                "has a render that changes state",
                "Move that change to update: render may be called any number of times, or never."),
        SECOND_RUN(
                "shares state between runs", "Look for a static field that changes, or a constant whose contents do."),
        TWIN(
                "shares state between instances",
                "Look for a static field that changes, or a constant whose contents do."),
        CLOCK("plays differently when time passes between ticks", "Look for the clock; count ticks instead."),
        MACHINE(
                "plays differently on another machine",
                "Look for the default locale or time zone, or a hash collection keyed by enums or by identity."),
        WORK(
                "plays differently in its replay",
                "Look for background work that changes the game's own data instead of a copy."),
        UNKNOWN(
                "played differently once, but not when tried again",
                "Look for Math.random, the clock, a thread, or a static field that an earlier run changed.");

        final String fault;
        final String advice;

        Cause(String fault, String advice) {
            this.fault = fault;
            this.advice = advice;
        }
    }

    Diagnosis(TrialRunner trials, Play play) {
        this.trials = trials;
        this.play = play;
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
                .or(() -> compare(plain, alone(TrialKind.PLAIN, TrialRunner.ABROAD), Cause.MACHINE))
                .or(() -> compare(
                        alone(TrialKind.LIVE, TrialRunner.BRIEF),
                        alone(TrialKind.PLAIN, TrialRunner.BRIEF),
                        Cause.WORK))
                .orElseGet(() -> difference(live, other, Cause.UNKNOWN));
    }

    private Trace alone(TrialKind kind, List<String> jvmArguments) {
        try (TrialRunner.Jvm jvm = trials.launch(jvmArguments)) {
            return jvm.play(play, kind, true);
        }
    }

    private Optional<Finding> compare(Trace first, Trace second, Cause cause) {
        if (first.agreesWith(second, cause != Cause.MACHINE)) {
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
            evidence.addAll(List.of(first.stateLine(visible), second.stateLine(visible)));
        } else if (failure != null) {
            evidence.add(failure.about("One of the two plays"));
        } else if (hidden == Trace.NONE) {
            evidence.add("Only the picture differs. Report more facts to find the tick at which the state does.");
        } else {
            evidence.add("The use of dice, the stars or what is remembered differs, which a state line does not show.");
        }
        evidence.add(cause.advice);
        String when = hidden != Trace.NONE ? "first at tick " + hidden : "by tick " + second.ticks();
        return new Finding(cause.fault + ", " + when, evidence, length);
    }

    private Finding crash(Trace trace) {
        GameFailure failure = requireNonNull(trace.failure());
        boolean inRender = failure.reason().call() == PluginCall.RENDER;
        boolean inEnding = !trace.picture().isEmpty();
        int tick = inRender || inEnding ? trace.ticks() : trace.states().size();
        return new Finding(
                (inEnding ? "after the finish at tick " : "at tick ") + tick + " " + failure.reason(),
                failure.trace().lines().toList(),
                tick);
    }
}
