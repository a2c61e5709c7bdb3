package cabinet.runtime.font;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import org.lwjgl.system.Configuration;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Asks HarfBuzz for the OpenType features that FreeType does not apply: kerning, tabular figures and the place of accents. */
final class Shaper {
    static {
        // LWJGL's build of FreeType includes HarfBuzz, which spares a second native library.
        Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
    }

    /** Each character is to keep a glyph of its own, so nothing may be joined or replaced. */
    private static final hb_feature_t.Buffer KERNING = features("-calt", "-liga", "-ccmp");

    private static final hb_feature_t.Buffer TABULAR = features("tnum");

    private final Typeface typeface;
    private final long font;
    private final long text = hb_buffer_create();

    Shaper(Typeface typeface) {
        this.typeface = typeface;
        font = hb_font_create(hb_face_create(hb_blob_create(typeface.file(), HB_MEMORY_MODE_READONLY, 0, null), 0));
    }

    /** Returns the ems to add between two characters. */
    float kerning(int first, int second) {
        shape(KERNING, Character.toString(first) + Character.toString(second));
        int advance = requireNonNull(hb_buffer_get_glyph_positions(text)).x_advance();
        return typeface.ems((long) advance - hb_font_get_glyph_h_advance(font, firstGlyph()));
    }

    /** See {@link Letters#accentShift}. */
    float[] accentShift(int letter, int accent) {
        shape(KERNING, Character.toString(letter) + Character.toString(accent));
        hb_glyph_position_t.Buffer positions = requireNonNull(hb_buffer_get_glyph_positions(text));
        hb_glyph_position_t last = positions.get(positions.limit() - 1);
        return new float[] {typeface.ems(last.x_offset()), -typeface.ems(last.y_offset())};
    }

    /** Returns the glyph of a digit that is as wide as all the others. */
    int tabular(int digit) {
        shape(TABULAR, Integer.toString(digit));
        return firstGlyph();
    }

    private int firstGlyph() {
        return requireNonNull(hb_buffer_get_glyph_infos(text)).codepoint();
    }

    private void shape(hb_feature_t.Buffer features, String characters) {
        hb_buffer_clear_contents(text);
        hb_buffer_add_utf16(text, characters, 0, -1);
        hb_buffer_set_direction(text, HB_DIRECTION_LTR);
        hb_buffer_set_script(text, HB_SCRIPT_LATIN);
        hb_shape(font, text, features);
    }

    private static hb_feature_t.Buffer features(String... names) {
        hb_feature_t.Buffer features = hb_feature_t.create(names.length);
        for (int i = 0; i < names.length; i++) {
            hb_feature_from_string(names[i], features.get(i));
        }
        return features;
    }
}
