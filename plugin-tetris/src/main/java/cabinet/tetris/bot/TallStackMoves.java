package cabinet.tetris.bot;

import cabinet.tetris.rules.FallingPiece;
import cabinet.tetris.rules.Field;
import cabinet.tetris.rules.Form;
import cabinet.tetris.rules.Piece;
import cabinet.tetris.rules.RotationSystem;
import cabinet.tetris.rules.Spin;
import java.util.Arrays;

/**
 * The {@link MoveGenerator} for a stack of any height.
 *
 * <p>A <i>lane</i> is an orientation and a column of the piece's box, and holds one bit for each height. Over a low stack
 * everything under open sky is reachable, so only lanes with room under an overhang need work: each pulls what it can from
 * its neighbours and by kicks, until none gains any more. Not for two threads.
 */
final class TallStackMoves {
    /** The lane of box column 0 in an orientation; the lanes around the real ones stay empty, as walls. */
    private static final int FIRST_LANE = 4;

    private static final int LANES = 16;

    /** The bit of box row 0. Those below it are floor, and take in what a rotation of the bits brings round. */
    private static final int FLOOR = 8;

    /** Up to this height every piece can turn and shift freely above the stack. */
    private static final int LOW_STACK = 16;

    private final Piece piece;
    private final Form[] forms;
    private final int distinctForms;

    /** For each orientation, the quarter turns that lead into it and the tests of each. */
    private final int[] turns;

    private final int[][][] kicksInto;
    private final long[] open = new long[Field.WIDTH];
    private final long[] free = new long[RotationSystem.ORIENTATIONS * LANES];
    private final long[] reached = new long[free.length];
    private final int[] unsettled = new int[free.length];

    TallStackMoves(Piece piece, int[] turns) {
        this.piece = piece;
        forms = new Form[piece == Piece.O ? 1 : RotationSystem.ORIENTATIONS];
        Arrays.setAll(forms, orientation -> RotationSystem.SRS.form(piece, orientation));
        distinctForms = piece == Piece.O ? 1 : forms[0].looksLike(forms[2]) ? 2 : 4;
        this.turns = turns;
        kicksInto = new int[forms.length][turns.length][];
        for (int to = 0; to < forms.length; to++) {
            for (int turn = 0; turn < turns.length; turn++) {
                kicksInto[to][turn] = RotationSystem.SRS.kicks(piece, (to - turns[turn]) & 3, turns[turn]);
            }
        }
    }

    int count(Board board) {
        explore(board);
        int count = 0;
        for (int lane = 0; lane < distinctForms * LANES; lane++) {
            count += Long.bitCount(resting(lane));
        }
        return count;
    }

    int generate(Board board, int[] moves) {
        explore(board);
        int count = 0;
        for (int lane = 0; lane < distinctForms * LANES; lane++) {
            for (long rest = resting(lane); rest != 0; rest &= rest - 1) {
                int x = lane % LANES - FIRST_LANE;
                int y = Long.numberOfTrailingZeros(rest) - FLOOR;
                Spin spin = piece == Piece.T ? bestSpin(board, lane, x, y) : Spin.NONE;
                moves[count++] = Move.of(piece, lane / LANES, x, y, spin);
            }
        }
        return count;
    }

    private long resting(int lane) {
        return reached[lane] & ~(free[lane] << 1);
    }

    private void explore(Board board) {
        for (int x = 0; x < Field.WIDTH; x++) {
            open[x] = ~board.columns[x] << FLOOR;
        }
        int count = 0;
        for (int orientation = 0; orientation < forms.length; orientation++) {
            count = mapLanes(orientation, count);
        }
        if (board.height() > LOW_STACK) {
            count = startFromSpawn();
        }
        spread(count);
        if (distinctForms == 2) {
            mergeTwin(0);
            mergeTwin(1);
        }
    }

    /** Finds where the piece fits and what lies under open sky, and lists the lanes in which the two differ. */
    private int mapLanes(int orientation, int listed) {
        Form form = forms[orientation];
        int x0 = form.x(0);
        int x1 = form.x(1);
        int x2 = form.x(2);
        int x3 = form.x(3);
        int y0 = form.y(0);
        int y1 = form.y(1);
        int y2 = form.y(2);
        int y3 = form.y(3);
        int count = listed;
        for (int x = -form.left(), end = Field.WIDTH - form.right(); x < end; x++) {
            long fits = open[x + x0] >> y0 & open[x + x1] >> y1 & open[x + x2] >> y2 & open[x + x3] >> y3;
            long sky = -1L << -Long.numberOfLeadingZeros(~fits);
            int lane = orientation * LANES + FIRST_LANE + x;
            free[lane] = fits;
            reached[lane] = sky;
            unsettled[count] = lane;
            count += (int) ((sky - fits) >>> 63); // 1 if they differ, without a branch that would be mispredicted.
        }
        return count;
    }

    private int startFromSpawn() {
        Arrays.fill(reached, 0);
        int spawnLane = FIRST_LANE + RotationSystem.SRS.spawnX(piece);
        long spawn = 1L << (FLOOR + RotationSystem.SRS.spawnY(piece) - 1);
        reached[spawnLane] = sink(spawn & free[spawnLane], free[spawnLane]);
        int count = 0;
        for (int lane = 0; lane < free.length; lane++) {
            if (free[lane] != 0) {
                unsettled[count++] = lane;
            }
        }
        return count;
    }

    private void spread(int lanes) {
        int count = lanes;
        for (boolean gained = true; gained; ) {
            gained = false;
            int kept = 0;
            for (int i = 0; i < count; i++) {
                int lane = unsettled[i];
                long wanted = free[lane] & ~reached[lane];
                long got = sink((reached[lane - 1] | reached[lane + 1]) & wanted, wanted);
                for (int turn = 0; turn < turns.length && got != wanted; turn++) {
                    got |= sink(turnedInto(lane, turn, 0, wanted & ~got), wanted);
                }
                reached[lane] |= got;
                gained |= got != 0;
                if (got != wanted) {
                    unsettled[kept++] = lane;
                }
            }
            count = kept;
        }
    }

    private static long sink(long from, long through) {
        long all = from;
        for (long step = from >>> 1 & through; step != 0; step = step >>> 1 & through) {
            all |= step;
        }
        return all;
    }

    /** Returns those wanted heights of a lane that a turn from a reached place ends in, by the given test or a later one. */
    private long turnedInto(int lane, int turn, int firstTest, long wanted) {
        int[] tests = kicksInto[lane / LANES][turn];
        int sourceLane = (lane - turns[turn] * LANES) & (RotationSystem.ORIENTATIONS * LANES - 1);
        long all = 0;
        for (int test = 2 * firstTest; test < tests.length; test += 2) {
            int dx = tests[test];
            int dy = tests[test + 1];
            long arrived = Long.rotateLeft(reached[sourceLane - dx], dy) & wanted;
            for (int earlier = 0; earlier < test && arrived != 0; earlier += 2) {
                arrived &= ~Long.rotateLeft(free[lane - dx + tests[earlier]], dy - tests[earlier + 1]);
            }
            all |= arrived;
        }
        return all;
    }

    /** Counts what the half-turned twin of an orientation reached as reached by the orientation itself. */
    private void mergeTwin(int orientation) {
        Form form = forms[orientation];
        Form twin = forms[orientation + 2];
        int twinLanes = 2 * LANES + form.left() - twin.left();
        int rise = twin.bottom() - form.bottom();
        for (int x = -form.left(), end = Field.WIDTH - form.right(); x < end; x++) {
            int lane = orientation * LANES + FIRST_LANE + x;
            reached[lane] |= Long.rotateLeft(reached[lane + twinLanes], rise) & free[lane];
        }
    }

    private Spin bestSpin(Board board, int lane, int x, int y) {
        int corners = board.corners(x, y);
        Spin best = Spin.NONE;
        long height = 1L << (FLOOR + y);
        for (int turn = 0; turn < turns.length && best != Spin.FULL && Integer.bitCount(corners) >= 3; turn++) {
            if (turnedInto(lane, turn, 0, height) != 0) {
                boolean farKick = turns[turn] != 2 && turnedInto(lane, turn, FallingPiece.FAR_KICK, height) != 0;
                best = FallingPiece.spinOf(corners, lane / LANES, farKick);
            }
        }
        return best;
    }
}
