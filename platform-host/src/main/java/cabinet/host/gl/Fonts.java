package cabinet.host.gl;

import cabinet.api.HostAccess.Weight;
import cabinet.api.TextStyle;
import cabinet.runtime.draw.TextRun;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Inter in three weights, each loaded when first needed, and the measuring of text. It needs no OpenGL. It is for one
 * thread at a time.
 */
public final class Fonts {
    private final SystemFonts system;
    private final Map<Weight, Font> weights = new EnumMap<>(Weight.class);
    private final TextRun run = new TextRun();
    private final TextLayout layout;

    /** Falls back on the fonts installed on this computer. */
    public Fonts() {
        this(SystemFonts.USUAL_FOLDERS);
    }

    Fonts(List<String> fallbackFolders) {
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
        return weights.computeIfAbsent(weight, this::load);
    }

    private Font load(Weight weight) {
        return switch (weight) {
            case REGULAR -> new Font("Inter-Regular.otf", Typeface.REGULAR, system);
            case MEDIUM -> new Font("Inter-SemiBold.otf", Typeface.BOLD, system);
            case BOLD -> new Font("Inter-Bold.otf", Typeface.BOLD, system);
        };
    }
}
