package cabinet.api;

/**
 * Custom properties from Tiled. Each method returns the fallback if the property is not set, and throws if its value is
 * of another kind. A member of a class goes by a name such as {@code "patrol.speed"}.
 */
public interface MapProperties {
    /** Returns any property as text. A file is given by its path from the jar's root, as {@link Assets} takes it. */
    String text(String name, String fallback);

    /** Returns an int or a float, or the id of an object. */
    double number(String name, double fallback);

    /** Returns a bool. */
    boolean flag(String name, boolean fallback);

    /** Returns a colour as {@code 0xAARRGGBB}. */
    int color(String name, int fallback);
}
