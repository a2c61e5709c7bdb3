package cabinet.api;

/** Sprites shown one after another. It keeps no time of its own, so any number of things can share one. */
public interface Animation {
    /** Returns the frame at an age. An animation with a number of repeats then stays on its last frame; others loop. */
    Sprite at(double seconds);

    /** Returns how long it lasts with all its repeats, or how long one round takes if it loops. */
    double seconds();
}
