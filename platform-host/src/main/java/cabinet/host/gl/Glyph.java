package cabinet.host.gl;

/**
 * The outline that stands for a character.
 *
 * @param id unique among the glyphs of one {@link Fonts}
 * @param index its number within the typeface
 * @param advance in ems
 * @param kerned whether it is from the bundled font and may be moved towards its neighbours
 */
record Glyph(int id, Typeface face, int index, float advance, boolean kerned) {}
