package cabinet.runtime.font;

import org.jspecify.annotations.Nullable;

/**
 * The picture that stands for a character.
 *
 * @param face null for a cell of a sprite sheet
 * @param index its number within the typeface or sheet
 * @param advance in ems
 * @param kernedAs the character by which it is moved towards its neighbours; 0 if it is not
 */
public record Glyph(@Nullable Typeface face, int index, float advance, int kernedAs) {}
