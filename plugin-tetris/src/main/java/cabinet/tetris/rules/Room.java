package cabinet.tetris.rules;

/**
 * Says in one step whether a form fits, for route searches that ask thousands of times a piece. For each height it keeps
 * the four rows that a box there covers, walls included, in one word.
 */
final class Room {
    static final int ROW_BITS = 16;

    /** A box can stick out this far past the left wall and the floor. */
    private static final int MARGIN = Form.CELLS - 1;

    private static final long COLUMNS = ((1L << Field.WIDTH) - 1) << MARGIN;

    /** A bit for each free cell. */
    private final long[] boxes = new long[MARGIN + Field.HEIGHT];

    private static final Room EMPTY = new Room();

    static {
        for (int y = 0; y < Field.HEIGHT; y++) {
            EMPTY.setRow(y, 0);
        }
    }

    private Room() {}

    static Room empty() {
        Room room = new Room();
        room.copyFrom(EMPTY);
        return room;
    }

    void copyFrom(Room other) {
        System.arraycopy(other.boxes, 0, boxes, 0, boxes.length);
    }

    void setRow(int y, long filled) {
        long free = ~(filled << MARGIN) & COLUMNS;
        for (int row = 0; row < Form.CELLS; row++) {
            int box = MARGIN + y - row;
            boxes[box] = (boxes[box] & ~(COLUMNS << (row * ROW_BITS))) | free << (row * ROW_BITS);
        }
    }

    boolean fits(Form form, int x, int y) {
        return x >= -MARGIN
                && x < Field.WIDTH
                && y >= -MARGIN
                && y < Field.HEIGHT
                && (form.box() << (x + MARGIN) & ~boxes[y + MARGIN]) == 0;
    }
}
