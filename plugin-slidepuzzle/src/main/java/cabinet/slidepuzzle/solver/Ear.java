package cabinet.slidepuzzle.solver;

import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.rules.Grid;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;

/** A chain of cells whose two ends touch two different cells of an area. */
record Ear(int entry, int[] cells, int exit) {
    /**
     * Returns a shortest ear from an area into the rest of its room; of several, the one that begins earliest among the
     * given cells. There is one as long as the area has two cells and is not the whole room.
     */
    static Ear shortest(Grid grid, int[] roomCells, BitSet room, BitSet area) {
        for (int longest = 1; ; longest++) {
            for (int first : roomCells) {
                for (int move = 0; move < 4 && !area.get(first); move++) {
                    int entry = grid.source(first, Direction.ALL.get(move));
                    if (entry != Grid.NOWHERE && area.get(entry)) {
                        Optional<Ear> ear = from(grid, room, area, entry, first, longest);
                        if (ear.isPresent()) {
                            return ear.get();
                        }
                    }
                }
            }
        }
    }

    private static Optional<Ear> from(Grid grid, BitSet room, BitSet area, int entry, int first, int longest) {
        BitSet seen = new BitSet();
        seen.set(entry);
        seen.set(first);
        Queue<int[]> chains = new ArrayDeque<>(List.of(new int[] {first}));
        for (int[] chain = chains.poll(); chain != null; chain = chains.poll()) {
            for (Direction move : Direction.ALL) {
                int next = grid.source(chain[chain.length - 1], move);
                if (next == Grid.NOWHERE || !room.get(next) || seen.get(next)) {
                    continue;
                }
                if (area.get(next)) {
                    return Optional.of(new Ear(entry, chain, next));
                }
                seen.set(next);
                if (chain.length < longest) {
                    int[] longer = Arrays.copyOf(chain, chain.length + 1);
                    longer[chain.length] = next;
                    chains.add(longer);
                }
            }
        }
        return Optional.empty();
    }

    Ear reversed() {
        return new Ear(
                exit,
                IntStream.range(0, cells.length)
                        .map(i -> cells[cells.length - 1 - i])
                        .toArray(),
                entry);
    }
}
