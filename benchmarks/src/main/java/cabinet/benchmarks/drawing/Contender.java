package cabinet.benchmarks.drawing;

import java.io.IOException;

/** One way to draw a scene. */
interface Contender {
    /** Returns the CPU nanoseconds from the first drawing call until OpenGL has the data, with nothing rasterised. */
    long submit(Job job) throws IOException;

    /** Returns the nanoseconds to clear, draw and finish a frame. */
    long frame(Job job) throws IOException;

    /** Draws a frame, and returns its pixels from the top left as {@code 0xRRGGBB}. */
    int[] picture(Job job) throws IOException;
}
