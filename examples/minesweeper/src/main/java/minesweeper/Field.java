package minesweeper;

import cabinet.api.Dice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/** The cells, and what opening one does. */
final class Field {
    static final class Cell {
        final int x, y;
        boolean mine, open, flagged;
        int minesAround;
        /** The tick from which it is drawn open: later for a cell far from the click, which makes a ripple. */
        long showsAt;

        Cell(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    final int width, height, mines;
    final List<Cell> cells = new ArrayList<>();

    Field(int width, int height, int mines) {
        this.width = width;
        this.height = height;
        this.mines = mines;
        for (int i = 0; i < width * height; i++) cells.add(new Cell(i % width, i / width));
    }

    Cell at(int x, int y) {
        return cells.get(y * width + x);
    }

    /** Returns a cell and its neighbours. */
    List<Cell> around(Cell cell) {
        List<Cell> found = new ArrayList<>();
        for (int y = Math.max(0, cell.y - 1); y <= Math.min(height - 1, cell.y + 1); y++) {
            for (int x = Math.max(0, cell.x - 1); x <= Math.min(width - 1, cell.x + 1); x++) found.add(at(x, y));
        }
        return found;
    }

    int count(Predicate<Cell> test) {
        return (int) cells.stream().filter(test).count();
    }

    /** Keeps the mines away from the first cell and its neighbours, so that the first click opens an area. */
    void layMines(Cell first, Dice dice) {
        List<Cell> places = new ArrayList<>(cells);
        places.removeAll(around(first));
        dice.shuffle(places);
        for (Cell place : places.subList(0, mines)) {
            place.mine = true;
            around(place).forEach(cell -> cell.minesAround++);
        }
    }

    /** Opens a covered cell, or the neighbours of a number that has all its flags. Returns how many cells opened. */
    int open(Cell target, long tick) {
        boolean chord = target.open
                && around(target).stream().filter(cell -> cell.flagged).count() == target.minesAround;
        Deque<Cell> queue = new ArrayDeque<>(chord ? around(target) : List.of(target));
        int opened = 0;
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            if (cell.open || cell.flagged) continue;
            cell.open = true;
            cell.showsAt = tick + distance(cell, target);
            opened++;
            if (cell.minesAround == 0) queue.addAll(around(cell));
        }
        return opened;
    }

    static int distance(Cell a, Cell b) {
        return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
    }
}
