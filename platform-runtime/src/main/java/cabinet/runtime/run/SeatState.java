package cabinet.runtime.run;

import cabinet.api.Seat;
import cabinet.runtime.journal.Entry;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.stream.IntStream;

/** One seat's actions, as its events have left them. */
final class SeatState implements Seat {
    private static final int REPEAT_DELAY_MILLIS = 250;
    private static final int REPEAT_MILLIS = 50;
    private static final int SLOTS = 256;

    private final IdentityHashMap<Enum<?>, Integer> slots;
    private final Clock clock;
    private final boolean[] down = new boolean[SLOTS];
    private final double[] analog = new double[SLOTS];
    private final long[] pressedAt = new long[SLOTS];

    SeatState(IdentityHashMap<Enum<?>, Integer> slots, Clock clock) {
        this.slots = slots;
        this.clock = clock;
        Arrays.fill(pressedAt, -1);
    }

    /** Applies a press, release or amount, and returns whether it changed anything. */
    boolean apply(Entry entry) {
        int slot = entry.action();
        if (entry.kind() == Entry.Kind.AXIS) {
            boolean changed = analog[slot] != entry.amount();
            analog[slot] = entry.amount();
            return changed;
        }
        boolean press = entry.kind() == Entry.Kind.PRESS;
        if (down[slot] == press) {
            return false;
        }
        down[slot] = press;
        if (press) {
            pressedAt[slot] = clock.tick();
        }
        return true;
    }

    void releaseAll() {
        Arrays.fill(down, false);
        Arrays.fill(analog, 0);
    }

    IntStream heldSlots() {
        return IntStream.range(0, SLOTS).filter(slot -> down[slot]);
    }

    @Override
    public boolean held(Enum<?> action) {
        return down[slot(action)];
    }

    @Override
    public boolean pressed(Enum<?> action) {
        return pressedAt[slot(action)] == clock.tick();
    }

    @Override
    public boolean repeated(Enum<?> action) {
        int slot = slot(action);
        long age = clock.tick() - pressedAt[slot];
        long repeating = age - clock.ticksIn(REPEAT_DELAY_MILLIS);
        return age == 0 || (down[slot] && repeating >= 0 && repeating % clock.ticksIn(REPEAT_MILLIS) == 0);
    }

    @Override
    public double amount(Enum<?> action) {
        int slot = slot(action);
        return analog[slot] == 0 && down[slot] ? 1 : analog[slot];
    }

    private int slot(Enum<?> action) {
        Integer slot = slots.get(action);
        if (slot == null) {
            throw new IllegalArgumentException("The action " + action + " was not declared with Listing.action");
        }
        return slot;
    }
}
