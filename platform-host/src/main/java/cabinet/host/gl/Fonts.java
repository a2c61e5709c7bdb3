package cabinet.host.gl;

import cabinet.api.HostAccess.Weight;
import cabinet.api.TextStyle;
import cabinet.runtime.draw.TextRun;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Inter in three weights, each loaded when first needed, and the measuring of text. It needs no OpenGL. It is for one
 * thread at a time.
 */
public final class Fonts {
    private static final int IDS_PER_WEIGHT = 1 << 21;

    private final SystemFonts system;
    private final @Nullable Font[] weights = new Font[Weight.values().length];
    private final TextRun run = new TextRun();
    private final TextLayout layout;

    /** Falls back on the fonts installed on this computer. */
    public Fonts() {
        this(null);
    }

    Fonts(@Nullable List<Path> fallbackFolders) {
        system = new SystemFonts(fallbackFolders);
        layout = new TextLayout(this);
    }

    /** Returns the width of the widest line as it would be drawn, after fitting or wrapping, in logical units. */
    public double width(String text, TextStyle style) {
        layout.set(run.set(text, style));
        return layout.width() * layout.size();
    }

    /** Returns the number of lines that text takes, from 1 to the style's limit. */
    public int lineCount(String text, TextStyle style) {
        layout.set(run.set(text, style));
        return layout.lineCount();
    }

    Font font(Weight weight) {
        Font font = weights[weight.ordinal()];
        if (font == null) {
            String file = weight == Weight.REGULAR
                    ? "Inter-Regular.otf"
                    : weight == Weight.MEDIUM ? "Inter-SemiBold.otf" : "Inter-Bold.otf";
            font = new Font(file, weight != Weight.REGULAR, weight.ordinal() * IDS_PER_WEIGHT, system);
            weights[weight.ordinal()] = font;
        }
        return font;
    }
}
