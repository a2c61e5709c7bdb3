package cabinet.runtime.font;

/** Finds room for small rectangles in a square, on shelves that each hold those of about one height. */
public final class Shelves {
    private static final int STEP = 4;

    private final int side;
    private final int[] top;
    private final int[] used;
    private int usedRows;

    public Shelves(int side) {
        this.side = side;
        top = new int[side / STEP + 1];
        used = new int[top.length];
    }

    /** Returns the index of the top left pixel of a free place, counted row by row, or -1 if there is none. */
    public int claim(int width, int height) {
        int shelf = (height + STEP - 1) / STEP;
        if (used[shelf] == 0 || used[shelf] + width > side) {
            if (usedRows + shelf * STEP > side) {
                return -1;
            }
            top[shelf] = usedRows;
            used[shelf] = 0;
            usedRows += shelf * STEP;
        }
        used[shelf] += width;
        return top[shelf] * side + used[shelf] - width;
    }
}
