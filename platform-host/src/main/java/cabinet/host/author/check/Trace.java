package cabinet.host.author.check;

import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.protocol.Trial;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one play came to.
 *
 * @param states after each number of ticks from 0: a hash and, in a detailed trace, its values
 * @param picture a hash of the last frame's shapes, a space and a hash of its words; empty if play failed before it
 */
record Trace(List<String> states, String picture, @Nullable GameFailure failure) {
    static final int NONE = -1;

    static Trace of(List<String> lines, @Nullable GameFailure failure) {
        int last = lines.size() - 1;
        return last >= 0 && lines.get(last).startsWith(Trial.PICTURE)
                ? new Trace(lines.subList(0, last), lines.get(last).substring(Trial.PICTURE.length()), failure)
                : new Trace(lines, "", failure);
    }

    /** The ticks that ran to their end. */
    int ticks() {
        return Math.max(0, states.size() - 1);
    }

    /** The tick count at which the states first differ, or {@link #NONE}. */
    int firstDifference(Trace other) {
        return firstDifference(other, UnaryOperator.identity());
    }

    /** Like {@link #firstDifference}, for the facts, score and outcome: it leaves out the dice, stars and progress. */
    int firstVisibleDifference(Trace other) {
        return firstDifference(other, Trace::values);
    }

    private int firstDifference(Trace other, UnaryOperator<String> part) {
        return IntStream.range(0, Math.min(states.size(), other.states.size()))
                .filter(tick -> !part.apply(states.get(tick)).equals(part.apply(other.states.get(tick))))
                .findFirst()
                .orElse(NONE);
    }

    /** The first value that the other has otherwise after so many ticks, as it is here and as it is there. */
    List<String> differingValue(Trace other, int ticks) {
        List<String> here = List.of(values(states.get(ticks)).split("\t"));
        List<String> there = List.of(values(other.states.get(ticks)).split("\t"));
        int at = 0;
        while (at + 1 < Math.min(here.size(), there.size()) && here.get(at).equals(there.get(at))) {
            at++;
        }
        return List.of(here.get(at), there.get(at));
    }

    private static String values(String state) {
        return state.substring(state.indexOf('\t') + 1);
    }

    /** @param words whether the picture's words count; in another language they may rightly differ */
    boolean agreesWith(Trace other, boolean words) {
        return failure == null
                && other.failure == null
                && states.equals(other.states)
                && (words
                        ? picture.equals(other.picture)
                        : picture.split(" ")[0].equals(other.picture.split(" ")[0]));
    }
}
