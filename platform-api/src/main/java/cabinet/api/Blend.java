package cabinet.api;

/** How a colour is combined with what has been drawn beneath it. */
public enum Blend {
    /** Covers it, as far as the colour is opaque. */
    NORMAL,
    /** Brightens it, as light and fire do. Black changes nothing. */
    ADD,
    /** Darkens it, as shadow and tinted glass do. White changes nothing. */
    MULTIPLY
}
