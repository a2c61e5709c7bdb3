package cabinet.api;

/**
 * Files from the plugin's jar, by path from its root. Each is decoded once and kept. A missing or damaged one throws an
 * exception that names it.
 */
public interface Assets {
    /** Reads a text file in UTF-8, or as its byte order mark says. Every line end becomes {@code \n}. */
    String text(String path);

    /** Reads a file of any kind. Each call returns a new array. */
    byte[] bytes(String path);

    /**
     * Reads a map that Tiled saved as TMX or TMJ, with its tile sets, templates and pictures. Each call returns a new map
     * as it is in the file, which is cheap at any size.
     */
    TileMap tiles(String path);

    /** Reads the frames under a tag, from the JSON that Aseprite exports with a sprite sheet. */
    Animation animation(String path, String tag);

    /** Reads all the frames of such a file, as a loop. */
    Animation animation(String path);

    /** Reads a PNG of at most 8192 by 8192 pixels, with its alpha channel if it has one. */
    Sprite sprite(String path);

    /** Reads a PNG in which pixels of the colour {@code 0xRRGGBB} are transparent. */
    Sprite sprite(String path, int colorKey);

    /** Reads a TrueType or OpenType font, of at most 64 MB. */
    Font font(String path);

    /**
     * Reads a font from a PNG whose cells hold the given characters, row by row. Each letter is as wide as its ink and one
     * pixel more. Draw it in white, so that it takes the text's colour. At a size of {@code cellHeight} a pixel is one unit.
     */
    Font font(String path, int cellWidth, int cellHeight, String characters);

    /** Reads an uncompressed WAV file or an Ogg Vorbis file, and keeps all of it decoded. */
    Sound sound(String path);

    /** Reads an Ogg Vorbis file of at most 128 MB, which is decoded only as it plays. */
    Music music(String path);

    /** Synthesises a sound of at most 60 seconds. */
    Sound sound(Tone tone);
}
