package cabinet.slidepuzzle.solver.patterns;

import cabinet.slidepuzzle.rules.Grid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Forbids every short sequence of moves that does the same as a shorter one, or as one earlier in the alphabet. The first
 * of a board's shortest solutions is never forbidden. A state also knows the blank's cell, so the edges cost no test.
 *
 * <p>It is an Aho-Corasick automaton over the duplicates that a breadth-first search from every cell finds.
 */
final class MoveAutomaton {
    static final int FORBIDDEN = -1;

    /** Odd, so multiplying by it loses nothing. It keeps boards that differ in a few cells apart in a hash table. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    /** A sequence of moves from a cell that holds no forbidden part. */
    private static final class Sequence {
        final int start;
        final int blank;

        /** For each cell, four bits naming the cell in which its content began. */
        final long contents;

        final @Nullable Sequence withoutLast;
        final @Nullable Sequence withoutFirst;
        final @Nullable Sequence[] longer = new Sequence[4];

        /** Only the beginnings of forbidden sequences need to be states. */
        int state = FORBIDDEN;

        Sequence(int start, int blank, long contents, @Nullable Sequence withoutLast, @Nullable Sequence withoutFirst) {
            this.start = start;
            this.blank = blank;
            this.contents = contents;
            this.withoutLast = withoutLast;
            this.withoutFirst = withoutFirst;
        }
    }

    private final int[] sources;
    private final List<Sequence> states = new ArrayList<>();
    private final List<Set<Long>> seenByStart = new ArrayList<>();

    private MoveAutomaton(Grid grid) {
        sources = grid.sourceTable();
        for (int cell = 0; cell < grid.cells(); cell++) {
            Sequence empty = new Sequence(cell, cell, 0xFEDCBA9876543210L, null, null);
            makeState(empty);
            seenByStart.add(new HashSet<>(Set.of(empty.contents * SPREAD)));
        }
    }

    /**
     * Returns the transitions. A state is {@code number << 4 | blank}, and begins with the blank's cell as its number.
     * The entry at {@code 4 * number + move} is the next state or {@link #FORBIDDEN}.
     */
    static int[] build(Grid grid, int depth) {
        MoveAutomaton automaton = new MoveAutomaton(grid);
        List<Sequence> level = List.copyOf(automaton.states);
        for (int length = 0; length < depth; length++) {
            List<Sequence> next = new ArrayList<>();
            level.forEach(sequence -> automaton.extend(sequence, next));
            level = next;
        }
        return automaton.transitions();
    }

    private void extend(Sequence sequence, List<Sequence> next) {
        for (int move = 0; move < 4; move++) {
            int source = sources[4 * sequence.blank + move];
            if (source == Grid.NOWHERE) {
                continue;
            }
            Sequence tail = sequence.withoutFirst == null ? states.get(source) : sequence.withoutFirst.longer[move];
            if (tail == null) {
                continue;
            }
            long difference = (sequence.contents >>> (4 * source) ^ sequence.contents >>> (4 * sequence.blank)) & 15;
            long contents = sequence.contents ^ difference << (4 * source) ^ difference << (4 * sequence.blank);
            if (seenByStart.get(sequence.start).add(contents * SPREAD)) {
                Sequence longer = new Sequence(sequence.start, source, contents, sequence, tail);
                sequence.longer[move] = longer;
                next.add(longer);
            } else {
                makeState(sequence);
            }
        }
    }

    private void makeState(@Nullable Sequence sequence) {
        if (sequence != null && sequence.state == FORBIDDEN) {
            makeState(sequence.withoutLast);
            sequence.state = states.size() << 4 | sequence.blank;
            states.add(sequence);
        }
    }

    private int[] transitions() {
        int[] transitions = new int[4 * states.size()];
        for (int i = 0; i < transitions.length; i++) {
            Sequence target = states.get(i / 4).longer[i % 4];
            while (target != null && target.state == FORBIDDEN) {
                target = target.withoutFirst;
            }
            transitions[i] = target == null ? FORBIDDEN : target.state;
        }
        return transitions;
    }
}
