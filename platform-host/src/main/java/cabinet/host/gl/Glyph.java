package cabinet.host.gl;

/**
 * The outline that stands for a character.
 *
 * @param index its number within the typeface
 * @param advance in ems
 * @param kernedAs the character by which it is moved towards its neighbours; 0 if it is not
 */
record Glyph(Typeface face, int index, float advance, int kernedAs) {
    Glyph(Typeface face, int index, int kernedAs) {
        this(face, index, face.advance(index), kernedAs);
    }
}
