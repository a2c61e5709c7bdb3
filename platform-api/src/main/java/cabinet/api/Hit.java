package cabinet.api;

/** Where a movement first meets something. */
public interface Hit {
    /** Returns the fraction of the movement that is free, from 0 to 1. */
    double time();

    /** Returns x of the unit vector that points away from the surface met. */
    double normalX();

    /** Returns y of the unit vector that points away from the surface met. */
    double normalY();

    /** Returns the place in the list of the shape met; 0 after a ray, or a sweep against one shape or a mask. */
    int index();
}
