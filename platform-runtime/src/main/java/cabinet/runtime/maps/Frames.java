package cabinet.runtime.maps;

import cabinet.api.Animation;
import cabinet.api.Sprite;
import java.util.Arrays;
import java.util.List;

/** An animation whose frames last whole milliseconds. */
public final class Frames implements Animation {
    /** Keeps an age such as 0.3 seconds, which a double holds as slightly less, from showing the frame before. */
    private static final double ROUNDING = 1e-6;

    private final Sprite[] sprites;
    private final long[] ends;
    private final long round;
    private final long length;
    private final boolean loops;

    /**
     * Makes an animation of one round of frames.
     *
     * @param millis how long each frame lasts, at least 1
     * @param steps how many frames are shown before it stops, going round as often as that takes; 0 to loop
     */
    public Frames(List<? extends Sprite> sprites, List<Integer> millis, long steps) {
        this.sprites = sprites.toArray(Sprite[]::new);
        ends = new long[this.sprites.length];
        Arrays.setAll(ends, i -> (i == 0 ? 0 : ends[i - 1]) + millis.get(i));
        round = ends[ends.length - 1];
        loops = steps == 0;
        length = loops ? round : (steps - 1) / ends.length * round + ends[(int) ((steps - 1) % ends.length)];
    }

    @Override
    public Sprite at(double seconds) {
        long age = Math.max(0, (long) (seconds * 1000 + ROUNDING));
        int found = Arrays.binarySearch(ends, (loops ? age : Math.min(age, length - 1)) % round);
        return sprites[found < 0 ? ~found : found + 1];
    }

    @Override
    public double seconds() {
        return length / 1000.0;
    }
}
