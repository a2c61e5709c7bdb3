package cabinet.host.input;

import cabinet.api.Key;

/** Cleans the amount of a stick or trigger, so that a resting or trembling thumb writes nothing to the journal. */
final class Analog {
    /** An odd number, so that no amount is exactly one half. */
    private static final int STEPS = 15;

    private static final double STICK_DEAD_ZONE = 0.2;
    private static final double TRIGGER_DEAD_ZONE = 0.08;
    /** Worn sticks do not reach their end. */
    private static final double FULL = 0.95;

    private static final double PRESS_AT = 0.55;
    private static final double RELEASE_AT = 0.4;
    private static final double STEPS_TO_MOVE = 0.9;

    private Analog() {}

    /** Returns the new amount, given the last one returned. Crossing one half has hysteresis. */
    static double filter(Key key, double raw, double previous) {
        boolean trigger = key == Key.PAD_LEFT_TRIGGER || key == Key.PAD_RIGHT_TRIGGER;
        double deadZone = trigger ? TRIGGER_DEAD_ZONE : STICK_DEAD_ZONE;
        double amount = Math.max(0, Math.min(1, (raw - deadZone) / (FULL - deadZone)));
        if (amount == 0 || amount == 1) {
            return amount;
        }
        boolean down = amount >= (down(previous) ? RELEASE_AT : PRESS_AT);
        if (down == down(previous) && Math.abs(amount - previous) * STEPS < STEPS_TO_MOVE) {
            return previous;
        }
        long step = Math.round(amount * STEPS);
        return (double) (down ? Math.max(step, STEPS / 2 + 1) : Math.min(step, STEPS / 2)) / STEPS;
    }

    static boolean down(double amount) {
        return amount >= 0.5;
    }
}
