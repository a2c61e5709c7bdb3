package cabinet.tetris.bot;

import cabinet.tetris.rules.Field;
import cabinet.tetris.rules.Form;
import cabinet.tetris.rules.Piece;
import cabinet.tetris.rules.RotationSystem;
import org.jspecify.annotations.Nullable;

/**
 * One SRS turn, made from many {@link Places} at once. The places that have not yet found room move from test to test
 * by a rotation of their bits, which loses none that a later test needs.
 */
final class PackedTurn {
    /**
     * @param rotation from where the test before left the bits
     * @param carried the bits that the rotation moves into the other word
     * @param validLow with {@code validHigh}, the places that this test can lead to
     * @param validFromLow those of the low word that it leads to from the low word
     */
    private record Kick(
            int rotation,
            long carried,
            long validLow,
            long validHigh,
            long validFromLow,
            @Nullable Kick next) {}

    private static final PackedTurn[][][] ALL = new PackedTurn[Piece.ALL.size()][RotationSystem.ORIENTATIONS][4];

    static {
        for (Piece piece : Piece.ALL) {
            for (int to = 0; to < RotationSystem.ORIENTATIONS; to++) {
                for (int quarterTurns = 1; quarterTurns <= 3; quarterTurns++) {
                    ALL[piece.ordinal()][to][quarterTurns] = new PackedTurn(piece, to, quarterTurns);
                }
            }
        }
    }

    final int from;
    final int quarterTurns;

    /** The places of the low word that are reached or not whatever the high word holds. */
    final long decidedLow;

    private final Kick first;

    private PackedTurn(Piece piece, int to, int quarterTurns) {
        this.from = (to - quarterTurns) & 3;
        this.quarterTurns = quarterTurns;
        Form source = RotationSystem.SRS.form(piece, from);
        Form target = RotationSystem.SRS.form(piece, to);
        int[] tests = RotationSystem.SRS.kicks(piece, from, quarterTurns).clone();
        for (int i = 0; i < tests.length; i += 2) {
            tests[i] += target.left() - source.left();
            tests[i + 1] += target.bottom() - source.bottom();
        }
        first = kick(tests, 0, target.right() - target.left() + 1);
        decidedLow = Places.where(bit -> Places.y(bit) + rowsConsulted(tests) < Places.ROWS / 2).low;
    }

    /** Returns how far above the end of a turn its start, or a test that it failed, can lie. */
    private static int rowsConsulted(int[] tests) {
        int highest = 0;
        int rows = 0;
        for (int i = 1; i < tests.length; i += 2) {
            highest = Math.max(highest, tests[i]);
            rows = Math.max(rows, highest - tests[i]);
        }
        return rows;
    }

    static PackedTurn into(Piece piece, int orientation, int quarterTurns) {
        return ALL[piece.ordinal()][orientation][quarterTurns];
    }

    private static Kick kick(int[] tests, int at, int width) {
        int rotation = offset(tests, at) - (at == 0 ? 0 : offset(tests, at - 2));
        Places valid =
                Places.where(bit -> getsTo(tests, at, width, Places.x(bit) - tests[at], Places.y(bit) - tests[at + 1]));
        return new Kick(
                rotation,
                rotation >= 0 ? (1L << rotation) - 1 : ~(-1L >>> -rotation),
                valid.low,
                valid.high,
                valid.low & Places.where(bit -> bit - offset(tests, at) < Long.SIZE).low,
                at + 2 < tests.length ? kick(tests, at + 2, width) : null);
    }

    private static int offset(int[] tests, int at) {
        return tests[at] + Field.WIDTH * tests[at + 1];
    }

    /** Returns whether a place exists, and no earlier test takes it into the open air above the twelve rows. */
    private static boolean getsTo(int[] tests, int at, int width, int x, int y) {
        for (int i = 0; i < at; i += 2) {
            if (y + tests[i + 1] >= Places.ROWS && x + tests[i] >= 0 && x + tests[i] + width <= Field.WIDTH) {
                return false;
            }
        }
        return x >= 0 && x < Field.WIDTH && y >= 0 && y < Places.ROWS;
    }

    /** Returns those of {@link #decidedLow} in which turns end, with less work than {@link #apply}. */
    long applyLow(long sources, long free) {
        long left = sources;
        long arrived = 0;
        for (Kick kick = first; kick != null; kick = kick.next) {
            left = Long.rotateLeft(left, kick.rotation);
            long fitted = left & (free & kick.validFromLow);
            left ^= fitted;
            arrived |= fitted;
        }
        return arrived & decidedLow;
    }

    /** Adds to {@code arrivals} the free places in which turns from the sources end, by the given test or a later one. */
    void apply(Places sources, Places free, int firstTest, Places arrivals) {
        long low = sources.low;
        long high = sources.high;
        long arrivedLow = 0;
        long arrivedHigh = 0;
        int test = 0;
        for (Kick kick = first; kick != null; kick = kick.next, test++) {
            low = Long.rotateLeft(low, kick.rotation);
            high = Long.rotateLeft(high, kick.rotation);
            long swapped = (low ^ high) & kick.carried;
            low ^= swapped;
            high ^= swapped;
            long fittedLow = low & free.low & kick.validLow;
            long fittedHigh = high & free.high & kick.validHigh;
            low ^= fittedLow;
            high ^= fittedHigh;
            if (test >= firstTest) {
                arrivedLow |= fittedLow;
                arrivedHigh |= fittedHigh;
            }
        }
        arrivals.low |= arrivedLow;
        arrivals.high |= arrivedHigh;
    }
}
