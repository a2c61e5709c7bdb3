package cabinet.runtime.draw;

import static java.util.Objects.requireNonNull;

import cabinet.runtime.font.Glyph;
import cabinet.runtime.font.Shelves;
import cabinet.runtime.font.Typeface;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Glyphs of a game's own fonts, rasterised as they are needed into images that go to the host like any other. */
final class GlyphPages {
    /** Sizes and sideways shifts are whole numbers of this fraction of a pixel. */
    static final int STEPS = 4;

    /** Small, since a page is sent again whenever it gains a glyph. */
    private static final int SIDE = 512;

    private static final int USUAL_PAGES = 8;
    private static final int MOST_PAGES = 32;

    private final IdentityHashMap<Glyph, Map<Integer, Optional<Bitmap>>> bitmaps = new IdentityHashMap<>();
    private final List<Image> pages = new ArrayList<>();
    private Shelves shelves = new Shelves(SIDE);
    private int firstUnsent = Integer.MAX_VALUE;

    /** A glyph with a clear border, and its left and top in pixels from its origin. */
    record Bitmap(ImageSprite smooth, ImageSprite sharp, int left, int top) {}

    /** Starts afresh once the pages are many. Only the glyphs that are still in use come back. */
    void beginFrame() {
        if (pages.size() > USUAL_PAGES) {
            bitmaps.clear();
            pages.clear();
        }
    }

    /** Empty for a glyph that is blank, or past all that one frame can hold. */
    Optional<Bitmap> find(Glyph glyph, int size, int shift) {
        Map<Integer, Optional<Bitmap>> sizes = bitmaps.computeIfAbsent(glyph, unused -> new HashMap<>());
        Optional<Bitmap> known = sizes.get(size * STEPS + shift);
        if (known == null) {
            Typeface.Ink ink = requireNonNull(glyph.face())
                    .rasterize(glyph.index(), (float) size / STEPS, (float) shift / STEPS, SIDE - 2);
            known = Optional.ofNullable(ink).map(this::place);
            sizes.put(size * STEPS + shift, known);
        }
        return known;
    }

    private @Nullable Bitmap place(Typeface.Ink ink) {
        int at = pages.isEmpty() ? -1 : shelves.claim(ink.width() + 2, ink.height() + 2);
        if (at < 0) {
            if (pages.size() == MOST_PAGES) {
                return null;
            }
            // A game's own images are numbered from the other end.
            pages.add(new Image(Character.MAX_VALUE - pages.size(), SIDE, SIDE, new int[SIDE * SIDE]));
            shelves = new Shelves(SIDE);
            at = shelves.claim(ink.width() + 2, ink.height() + 2);
        }
        Image page = pages.get(pages.size() - 1);
        for (int i = 0; i < ink.coverage().length; i++) {
            page.argb()[at + (i / ink.width() + 1) * SIDE + i % ink.width() + 1] = ink.coverage()[i] << 24 | 0xFFFFFF;
        }
        firstUnsent = Math.min(firstUnsent, pages.size() - 1);
        ImageSprite sprite = new ImageSprite(page).region(at % SIDE, at / SIDE, ink.width() + 2, ink.height() + 2);
        return new Bitmap(sprite, sprite.nearest(), ink.left() - 1, ink.top() - 1);
    }

    /** Copies of the pages that have changed since the last call. */
    List<Image> takeChanged() {
        if (firstUnsent >= pages.size()) {
            return List.of();
        }
        List<Image> changed = pages.stream()
                .skip(firstUnsent)
                .map(page -> new Image(page.id(), SIDE, SIDE, page.argb().clone()))
                .toList();
        firstUnsent = Integer.MAX_VALUE;
        return changed;
    }
}
