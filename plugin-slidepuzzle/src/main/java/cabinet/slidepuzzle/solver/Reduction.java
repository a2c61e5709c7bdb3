package cabinet.slidepuzzle.solver;

import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Grid;
import cabinet.slidepuzzle.rules.Moves;
import cabinet.slidepuzzle.rules.Room;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Solves a board of any size the way people do, a tile or two at a time, until only a small core is left. Following a
 * {@link RoomPlan} instead of rows and columns makes it work around walls too.
 */
final class Reduction {
    private final Grid grid;
    private final Hand hand;
    private final Function<Board, Optional<String>> coreSolver;

    Reduction(Board board, Function<Board, Optional<String>> coreSolver) {
        grid = board.grid();
        hand = new Hand(board);
        this.coreSolver = coreSolver;
    }

    /** Returns a solution, unless a core was too much for its solver. */
    Optional<String> solve() {
        int home = grid.home(Board.BLANK);
        List<Room> rooms = Room.of(grid);
        if (rooms.size() != 1 || rooms.get(0).isRing()) {
            hand.play(grid.walk(hand.placeOf(Board.BLANK), home));
        }
        for (Room room : rooms) {
            if (Arrays.stream(room.cells()).allMatch(cell -> grid.home(hand.tileAt(cell)) == cell)) {
                continue;
            }
            String wayIn = grid.walk(home, room.door());
            hand.play(wayIn);
            Board goal = Board.solved(grid).after(wayIn);
            if (room.isRing()) {
                turn(room, goal);
            } else if (!fill(RoomPlan.of(grid, room), goal)) {
                return Optional.empty();
            }
            hand.play(Moves.reversed(wayIn));
        }
        return Optional.of(hand.moves());
    }

    /** Each lap of the blank moves every tile of a ring back by one. */
    private void turn(Room ring, Board goal) {
        Ear lap = new Ear(ring.door(), ring.cells(), ring.door());
        int laps = indexOf(goal.at(ring.cells()[0]), lap);
        boolean forwards = 2 * laps <= ring.cells().length;
        for (int i = 0; i < (forwards ? laps : ring.cells().length - laps); i++) {
            walkThrough(forwards ? lap : lap.reversed());
        }
    }

    private boolean fill(RoomPlan plan, Board goal) {
        String wayToCore = grid.walk(goal.blank(), plan.core().length() - 1);
        Board target = goal.after(wayToCore);
        BitSet area = (BitSet) plan.room().clone();
        hand.confineTo(area);
        for (Ear ear : plan.ears()) {
            hand.routeBlank(cell -> Arrays.stream(ear.cells()).noneMatch(own -> own == cell), Grid.NOWHERE);

            Arrays.stream(ear.cells()).forEach(area::clear);
            int place = hand.placeOf(target.at(ear.cells()[0]));
            feed(hand.distance(place, ear.entry()) <= hand.distance(place, ear.exit()) ? ear : ear.reversed(), target);
        }
        Optional<String> ending = coreSolver.apply(coreBoard(plan.core(), target));
        ending.ifPresent(moves -> hand.play(moves + Moves.reversed(wayToCore)));
        return ending.isPresent();
    }

    /** Feeds an ear's tiles in at its entry like a conveyor belt, the farthest first. */
    private void feed(Ear ear, Board target) {
        int[] cells = ear.cells();
        if (Arrays.stream(cells).allMatch(cell -> hand.tileAt(cell) == target.at(cell))) {
            return;
        }
        for (int fed = 0; fed < cells.length; fed++) {
            int tile = target.at(cells[cells.length - 1 - fed]);
            int index = indexOf(tile, ear);
            if (index < cells.length) {
                extract(tile, cells.length - index, ear, fed > 0);
            }
            hand.carry(tile, ear.entry());
            advance(ear, ear.entry());
        }
    }

    /** Runs the belt on until a tile drops off its end, and back again if that has displaced tiles already fed. */
    private void extract(int tile, int turns, Ear ear, boolean rewind) {
        for (int i = 0; i < turns; i++) {
            advance(ear, Grid.NOWHERE);
        }
        if (rewind) {
            int parking = hand.nearest(ear.exit(), cell -> cell != ear.exit() && cell != ear.entry());
            hand.carry(tile, parking);
            for (int i = 0; i < turns; i++) {
                advance(ear.reversed(), parking);
            }
        }
    }

    /** Draws the tile at the entry into the ear, which pushes the last one out at the exit. */
    private void advance(Ear ear, int avoided) {
        hand.routeBlank(cell -> cell == ear.exit(), avoided);
        walkThrough(ear.reversed());
    }

    private void walkThrough(Ear ear) {
        Arrays.stream(ear.cells()).forEach(hand::stepTo);
        hand.stepTo(ear.exit());
    }

    /** Returns the position of a tile along an ear, or the ear's length if it is elsewhere. */
    private int indexOf(int tile, Ear ear) {
        int index = 0;
        while (index < ear.cells().length && hand.tileAt(ear.cells()[index]) != tile) {
            index++;
        }
        return index;
    }

    /** Cuts the core out as a board of its own, with its tiles renumbered by where the target wants them. */
    private Board coreBoard(BitSet core, Board target) {
        int[] cells = core.stream().toArray();
        int left = Arrays.stream(cells).map(grid::column).min().orElseThrow();
        int top = grid.row(cells[0]);
        int width = Arrays.stream(cells).map(grid::column).max().orElseThrow() - left + 1;
        int height = grid.row(cells[cells.length - 1]) - top + 1;
        int[] tiles = new int[width * height];
        Arrays.fill(tiles, Board.WALL);
        BitSet walls = new BitSet();
        walls.set(0, tiles.length);
        for (int i = 0; i < cells.length; i++) {
            int place = hand.placeOf(target.at(cells[i]));
            int inCore = (grid.row(place) - top) * width + grid.column(place) - left;
            tiles[inCore] = (i + 1) % cells.length;
            walls.clear(inCore);
        }
        return Board.of(new Grid(width, height, walls), tiles);
    }
}
