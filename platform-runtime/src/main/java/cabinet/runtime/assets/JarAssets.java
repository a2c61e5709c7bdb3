package cabinet.runtime.assets;

import cabinet.api.Animation;
import cabinet.api.Assets;
import cabinet.api.Font;
import cabinet.api.Music;
import cabinet.api.Sound;
import cabinet.api.Sprite;
import cabinet.api.TileMap;
import cabinet.api.Tone;
import cabinet.runtime.draw.FontPainter;
import cabinet.runtime.draw.Image;
import cabinet.runtime.draw.ImageSprite;
import cabinet.runtime.draw.SheetLetters;
import cabinet.runtime.font.GameFont;
import cabinet.runtime.font.OutlineLetters;
import cabinet.runtime.font.Typeface;
import cabinet.runtime.formats.AssetFiles;
import cabinet.runtime.formats.EditorFiles;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * The assets of one plugin. Each is decoded once, so a game that is built again for an undo or a seek gets the same
 * objects. Background work may use it too.
 */
public final class JarAssets implements Assets {
    private static final int MOST_MEGABYTES = 512;
    private static final int NO_KEY = -1;
    private static final int MOST_TEXTS_MEGABYTES = 16;

    private static final int MOST_MUSIC_MEGABYTES = 128;

    private static final int MOST_FONT_MEGABYTES = 64;

    private final ClassLoader loader;
    private final boolean pixelArt;
    private final FontPainter fontPainter;
    private final Map<List<Object>, Font> fonts = new HashMap<>();
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, Map<Integer, ImageSprite>> sprites = new HashMap<>();
    private final Map<String, Samples> recordings = new HashMap<>();
    private final Map<Tone, Samples> tones = new HashMap<>();
    private final Map<String, Track> tracks = new HashMap<>();
    private final List<Ogg> musicFiles = new ArrayList<>();
    private @Nullable EditorFiles editorFiles;
    private List<Image> images = List.of();
    private List<Samples> sounds = List.of();

    /** Reads from a plugin's class loader. If that has jars of its own, its parents are not searched. */
    public JarAssets(ClassLoader loader, boolean pixelArt) {
        this.loader = loader;
        this.pixelArt = pixelArt;
        fontPainter = new FontPainter(pixelArt);
    }

    /** Like the other, for a game whose sprites are smooth. */
    public JarAssets(ClassLoader loader) {
        this(loader, false);
    }

    /** Draws and measures text in this plugin's fonts. */
    public FontPainter fontPainter() {
        return fontPainter;
    }

    /** Returns the images decoded so far, each at the index of its id. Allocates nothing. */
    public synchronized List<Image> images() {
        return images;
    }

    /** Returns the sounds decoded so far, each at the index of its id. Allocates nothing. */
    public synchronized List<Samples> sounds() {
        return sounds;
    }

    @Override
    public synchronized String text(String path) {
        return texts.computeIfAbsent(fromRoot(path), name -> load(name, TextFile::decode));
    }

    @Override
    public Sprite sprite(String path) {
        return keyedSprite(path, NO_KEY);
    }

    @Override
    public Sprite sprite(String path, int colorKey) {
        return keyedSprite(path, colorKey & 0xFFFFFF);
    }

    private synchronized Sprite keyedSprite(String path, int colorKey) {
        return explained(path, name -> sheet(name, colorKey));
    }

    private ImageSprite sheet(String name, int colorKey) throws IOException {
        Map<Integer, ImageSprite> byKey = sprites.computeIfAbsent(name, unused -> new HashMap<>());
        ImageSprite sheet = byKey.get(colorKey);
        if (sheet == null) {
            sheet = drawable(pixels(name, colorKey));
            byKey.put(colorKey, sheet);
        }
        return sheet;
    }

    private Image pixels(String name, int colorKey) throws IOException {
        Image image = Png.decode(images.size(), read(name, MOST_MEGABYTES));
        int[] pixels = image.argb();
        for (int i = 0; colorKey != NO_KEY && i < pixels.length; i++) {
            if ((pixels[i] & 0xFFFFFF) == colorKey) {
                pixels[i] = 0;
            }
        }
        return image;
    }

    private ImageSprite drawable(Image image) {
        images = with(images, image);
        return pixelArt ? new ImageSprite(image).nearest() : new ImageSprite(image);
    }

    @Override
    public byte[] bytes(String path) {
        return load(fromRoot(path), bytes -> bytes);
    }

    @Override
    public synchronized TileMap tiles(String path) {
        return explained(path, editorFiles()::tiles);
    }

    @Override
    public synchronized Animation animation(String path, String tag) {
        return explained(path, name -> editorFiles().animation(name, tag));
    }

    @Override
    public synchronized Animation animation(String path) {
        return explained(path, name -> editorFiles().animation(name, null));
    }

    /** Made at the first use, so that a game with no maps or sheets loads none of the readers. */
    private EditorFiles editorFiles() {
        if (editorFiles == null) {
            editorFiles = new EditorFiles(new ForReaders());
        }
        return editorFiles;
    }

    private final class ForReaders implements AssetFiles {
        @Override
        public byte[] read(String path, int mostMegabytes) throws IOException {
            return JarAssets.this.read(path, mostMegabytes);
        }

        @Override
        public Image pixels(String path, int colorKey) throws IOException {
            return JarAssets.this.pixels(path, colorKey);
        }

        @Override
        public ImageSprite sheet(String path, int colorKey) throws IOException {
            return JarAssets.this.sheet(path, colorKey);
        }

        @Override
        public ImageSprite keep(int width, int height, int[] argb) {
            return drawable(new Image(images.size(), width, height, argb));
        }
    }

    @Override
    public synchronized Font font(String path) {
        return fonts.computeIfAbsent(
                List.of(fromRoot(path)),
                unused -> load(fromRoot(path), bytes -> {
                    if (bytes.length > MOST_FONT_MEGABYTES << 20) {
                        throw new IOException(
                                "it is larger than the limit of " + MOST_FONT_MEGABYTES + " MB for a font");
                    }
                    Typeface typeface = Typeface.open(bytes);
                    if (typeface == null) {
                        throw new IOException(
                                "it is damaged, or is no TrueType or OpenType font with outlines in one colour");
                    }
                    return new GameFont(new OutlineLetters(typeface, fontPainter.fonts()::covering));
                }));
    }

    @Override
    public synchronized Font font(String path, int cellWidth, int cellHeight, String characters) {
        return fonts.computeIfAbsent(List.of(fromRoot(path), cellWidth, cellHeight, characters), unused -> {
            ImageSprite sheet = (ImageSprite) sprite(path).nearest();
            try {
                return new GameFont(new SheetLetters(sheet, cellWidth, cellHeight, characters, fontPainter.fonts()));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "Cannot make a font of \"" + fromRoot(path) + "\": " + e.getMessage(), e);
            }
        });
    }

    @Override
    public synchronized Sound sound(String path) {
        return recordings.computeIfAbsent(
                fromRoot(path),
                name -> kept(load(
                        name,
                        bytes -> Ogg.isOgg(bytes)
                                ? new Ogg(bytes).whole(sounds.size())
                                : Wav.decode(sounds.size(), bytes))));
    }

    @Override
    public synchronized Sound sound(Tone tone) {
        return tones.computeIfAbsent(tone, unused -> kept(Synthesiser.render(sounds.size(), tone)));
    }

    @Override
    public synchronized Music music(String path) {
        return tracks.computeIfAbsent(
                fromRoot(path),
                name -> load(name, bytes -> {
                    if (bytes.length > MOST_MUSIC_MEGABYTES << 20) {
                        throw new IOException(
                                "it is larger than the limit of " + MOST_MUSIC_MEGABYTES + " MB for music");
                    }
                    Ogg file = new Ogg(bytes);
                    Track track = file.track(musicFiles.size());
                    musicFiles.add(file);
                    return track;
                }));
    }

    /** Decodes the frames that follow once a track has played so many. */
    public synchronized Samples decode(Track track, long played, int frames) {
        return musicFiles.get(track.id()).decode(track, played, frames);
    }

    /** Reads a file of translations. An empty text counts as one that is still to be translated. */
    public Map<String, String> properties(String path) {
        return load(path, bytes -> {
            if (bytes.length > MOST_TEXTS_MEGABYTES << 20) {
                throw new IOException(
                        "it is larger than the limit of " + MOST_TEXTS_MEGABYTES + " MB for translations");
            }
            Properties file = new Properties();
            try {
                file.load(new StringReader(TextFile.decode(bytes)));
            } catch (IllegalArgumentException e) {
                throw new IOException("it has a \\u without four hexadecimal digits after it", e);
            }
            file.values().removeIf(""::equals);
            return Maps.fromProperties(file);
        });
    }

    private Samples kept(Samples samples) {
        sounds = with(sounds, samples);
        return samples;
    }

    private static <T> List<T> with(List<T> list, T added) {
        List<T> longer = new ArrayList<>(list);
        longer.add(added);
        return List.copyOf(longer);
    }

    private static String fromRoot(String path) {
        return path.startsWith("/") ? path.substring(1) : path;
    }

    private interface Decoder<T> {
        T decode(byte[] bytes) throws IOException;
    }

    private interface Loader<T> {
        T load(String name) throws IOException;
    }

    /** Whether a frame of a stack shows that a file is being read for the first time. */
    public static boolean isDecoding(StackTraceElement frame) {
        return frame.getClassName().equals(JarAssets.class.getName())
                && frame.getMethodName().equals("explained");
    }

    private <T> T load(String name, Decoder<T> decoder) {
        return explained(name, unused -> decoder.decode(read(name, MOST_MEGABYTES)));
    }

    private static <T> T explained(String path, Loader<T> loader) {
        String name = fromRoot(path);
        try {
            return loader.load(name);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot load the asset \"" + name + "\": " + e.getMessage(), e);
        }
    }

    private byte[] read(String name, int mostMegabytes) throws IOException {
        URL url = loader instanceof URLClassLoader jars ? jars.findResource(name) : loader.getResource(name);
        if (url == null || name.isEmpty()) {
            throw new IOException(
                    "the plugin has no such file (paths start at the jar's root, and letter case counts)");
        }
        URLConnection connection = url.openConnection();
        // A cached connection would keep the jar open after the plugin is unloaded.
        connection.setUseCaches(false);
        try (InputStream in = connection.getInputStream()) {
            int limit = mostMegabytes << 20;
            if (connection.getContentLengthLong() <= limit) {
                byte[] bytes = in.readNBytes(limit);
                if (in.read() < 0) {
                    return bytes;
                }
            }
            throw new IOException("it is larger than the limit of " + mostMegabytes + " MB");
        }
    }
}
