package cabinet.api;

import java.util.List;

/** All that reaches a game in one tick. As a {@link Seat} it is seat 0. Valid only during {@link Game#update}. */
public interface Input extends Seat {
    /** Returns the number of this tick, from 0. */
    long tick();

    /** Returns the milliseconds since {@link Effects#startClock}: 0 before that, and frozen at the finish. */
    long clockMillis();

    /** Returns this tick's events in the order they happened. Use it where order or count matters. */
    List<Event> events();

    /** Returns a seat from 0 to 3. One that nobody sits in presses nothing. */
    Seat seat(int seat);

    /** Returns the pointer's x after this tick's events, in logical units; -1 until it has moved. */
    double pointerX();

    /** Returns the pointer's y after this tick's events, in logical units; -1 until it has moved. */
    double pointerY();

    /** Returns whether the pointer moved in this tick. */
    boolean pointerMoved();

    /**
     * Returns the text typed in this tick, while {@link Effects#typing} is on. Backspace gives {@code \b} and Enter gives
     * {@code \n}.
     */
    String typed();

    /** Returns the steps that the wheel turned in this tick; positive is away from the player. */
    int scrolled();
}
