package cabinet.api;

import java.util.Collections;
import java.util.List;

/**
 * A stream of random numbers that is the same on every machine and in every release: xoshiro256** seeded through
 * SplitMix64. Neighbouring seeds give unrelated streams.
 */
public final class Dice {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long s0;
    private long s1;
    private long s2;
    private long s3;
    long draws;

    /**
     * Makes dice from a seed of the game's own, such as a stage number. For chance that differs from run to run, use
     * {@link Setup#dice}.
     */
    public Dice(long seed) {
        long counter = mix(seed) + GOLDEN_GAMMA;
        s0 = mix(counter);
        counter += GOLDEN_GAMMA;
        s1 = mix(counter);
        counter += GOLDEN_GAMMA;
        s2 = mix(counter);
        s3 = mix(counter + GOLDEN_GAMMA);
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** Returns 64 random bits. */
    public long nextLong() {
        long result = Long.rotateLeft(s1 * 5, 7) * 9;
        long shifted = s1 << 17;
        s2 ^= s0;
        s3 ^= s1;
        s1 ^= s2;
        s0 ^= s3;
        s2 ^= shifted;
        s3 = Long.rotateLeft(s3, 45);
        draws++;
        return result;
    }

    /** Returns a whole number from 0 to {@code bound - 1}, each equally likely. */
    public int below(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive, not " + bound);
        }
        long biased = (1L << 32) % bound;
        while (true) {
            long product = (nextLong() >>> 32) * bound;
            if ((product & 0xFFFFFFFFL) >= biased) {
                return (int) (product >>> 32);
            }
        }
    }

    /** Returns a number from {@code min} up to {@code max}. */
    public double between(double min, double max) {
        return min + (max - min) * ((nextLong() >>> 11) * 0x1.0p-53);
    }

    /** Returns true with the given probability, from 0 to 1. */
    public boolean chance(double probability) {
        return between(0, 1) < probability;
    }

    /** Puts the list in an order of which each is equally likely. */
    public void shuffle(List<?> list) {
        for (int i = list.size() - 1; i > 0; i--) {
            Collections.swap(list, i, below(i + 1));
        }
    }
}
