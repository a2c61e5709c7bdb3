package cabinet.slidepuzzle.solver;

import cabinet.api.Dice;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.rules.Grid;
import cabinet.slidepuzzle.rules.Moves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Breadth-first search that keeps only the most promising boards of each depth. It proves nothing, but on boards of middle
 * size its solutions are much shorter than those made tile by tile.
 */
final class BeamSearch {
    private static final int MAX_TILES = 48;
    private static final int WIDTH = 2_000;
    private static final int MAX_DEPTH = 1_500;
    private static final int SEEN_BITS = 21;

    private final int cells;
    private final int[] sources;

    /** By tile and cell. The cost grows faster than the distance, so that no tile is left far behind. */
    private final int[] costs;

    private final long[] keys;

    /** Hashes of recent boards. A new one replaces whatever had its place. */
    private final long[] seen = new long[1 << SEEN_BITS];

    private final List<int[]> origins = new ArrayList<>();
    private Beam beam;
    private Beam spare;

    private BeamSearch(Board board) {
        Grid grid = board.grid();
        cells = grid.cells();
        sources = grid.sourceTable();
        costs = new int[(grid.tiles() + 1) * cells];
        keys = new long[costs.length];
        Dice dice = new Dice(0);
        beam = new Beam(cells);
        spare = new Beam(cells);
        for (int tile = 1; tile <= grid.tiles(); tile++) {
            int[] distances = grid.distancesFrom(grid.home(tile));
            for (int cell = 0; cell < cells; cell++) {
                costs[tile * cells + cell] = distances[cell] * (distances[cell] + 1);
                keys[tile * cells + cell] = dice.nextLong();
                if (board.at(cell) == tile) {
                    beam.tiles[cell] = (byte) tile;
                    beam.costs[0] += costs[tile * cells + cell];
                    beam.hashes[0] ^= keys[tile * cells + cell];
                }
            }
        }
        beam.blanks[0] = board.blank();
        beam.count = 1;
    }

    /** Returns a solution of fewer than {@code toBeat} moves, if it finds one. */
    static Optional<String> solve(Board board, int toBeat, BooleanSupplier cancelled) {
        if (board.grid().tiles() > MAX_TILES) {
            return Optional.empty();
        }
        BeamSearch search = new BeamSearch(board);
        for (int depth = 0;
                depth < Math.min(toBeat, MAX_DEPTH) && search.beam.count > 0 && !cancelled.getAsBoolean();
                depth++) {
            if (search.beam.costs[0] == 0) {
                return Optional.of(search.path());
            }
            search.advance();
        }
        return Optional.empty();
    }

    private void advance() {
        long[] children = new long[4 * beam.count];
        int count = 0;
        for (int origin = 0; origin < 4 * beam.count; origin++) {
            int parent = origin >> 2;
            int source = sources[4 * beam.blanks[parent] + (origin & 3)];
            if (source != Grid.NOWHERE) {
                long hash = hashAfter(parent, source);
                int place = (int) (hash >>> -SEEN_BITS);
                if (seen[place] != hash) {
                    seen[place] = hash;
                    int row = beam.tiles[parent * cells + source] * cells;
                    long cost = (long) beam.costs[parent] + costs[row + beam.blanks[parent]] - costs[row + source];
                    children[count++] = cost << 32 | (hash & 0xFFFF0000L) | origin;
                }
            }
        }
        Arrays.sort(children, 0, count);
        keep(children, Math.min(count, WIDTH));
    }

    /** Takes the best children, each given as its cost, some of its hash to break ties, and its origin. */
    private void keep(long[] children, int count) {
        int[] kept = new int[count];
        for (int i = 0; i < count; i++) {
            kept[i] = (int) children[i] & 0xFFFF;
            int parent = kept[i] >> 2;
            int source = sources[4 * beam.blanks[parent] + (kept[i] & 3)];
            System.arraycopy(beam.tiles, parent * cells, spare.tiles, i * cells, cells);
            spare.tiles[i * cells + beam.blanks[parent]] = beam.tiles[parent * cells + source];
            spare.blanks[i] = source;
            spare.costs[i] = (int) (children[i] >> 32);
            spare.hashes[i] = hashAfter(parent, source);
        }
        spare.count = count;
        origins.add(kept);
        Beam old = beam;
        beam = spare;
        spare = old;
    }

    private long hashAfter(int parent, int source) {
        int row = beam.tiles[parent * cells + source] * cells;
        return beam.hashes[parent] ^ keys[row + source] ^ keys[row + beam.blanks[parent]];
    }

    private String path() {
        StringBuilder moves = new StringBuilder();
        for (int depth = origins.size() - 1, node = 0; depth >= 0; depth--) {
            int origin = origins.get(depth)[node];
            moves.append(Direction.ALL.get(origin & 3).letter());
            node = origin >> 2;
        }
        return Moves.simplified(moves.reverse());
    }

    /** The boards of one depth, the best first. */
    private static final class Beam {
        final byte[] tiles;
        final int[] blanks = new int[WIDTH];
        final int[] costs = new int[WIDTH];
        final long[] hashes = new long[WIDTH];
        int count;

        Beam(int cells) {
            tiles = new byte[WIDTH * cells];
        }
    }
}
