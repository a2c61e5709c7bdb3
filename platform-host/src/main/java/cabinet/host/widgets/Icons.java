package cabinet.host.widgets;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Sprite;
import cabinet.api.TextStyle;
import cabinet.host.gl.Textures;
import cabinet.runtime.draw.Image;
import cabinet.runtime.draw.ImageSprite;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Games' icons as sprites. However many plugins come and go, only so many are on the graphics card. */
public final class Icons {
    private static final int SLOTS = 32;

    private final Textures textures;
    private final IdentityHashMap<Image, Sprite> sprites = new IdentityHashMap<>();
    private final Deque<Image> oldestFirst = new ArrayDeque<>();
    private int uploads;

    public Icons(Textures textures) {
        this.textures = textures;
    }

    /** Draws an icon in its well; a game that has none gets its initial. */
    public void draw(Canvas canvas, Box well, @Nullable Image icon, String title) {
        well.fill(canvas, Parts.RADIUS, Styles.WELL);
        if (icon != null) {
            Box box = well.inset(well.width() / 16).fit(icon.width(), icon.height());
            canvas.sprite(spriteOf(icon), box.x(), box.y(), box.width(), box.height());
        } else if (!title.isEmpty()) {
            canvas.text(
                    Character.toString(title.codePointAt(0)).toUpperCase(Locale.ROOT),
                    well.centerX(),
                    well.centerY(),
                    TextStyle.of(well.height() / 2).bold().centered(),
                    Colors.MUTED);
        }
    }

    private Sprite spriteOf(Image icon) {
        Sprite sprite = sprites.get(icon);
        if (sprite == null) {
            if (oldestFirst.size() == SLOTS) {
                sprites.remove(oldestFirst.removeFirst());
            }
            Image numbered = new Image(uploads++ % SLOTS, icon.width(), icon.height(), icon.argb());
            textures.add(numbered);
            sprite = new ImageSprite(numbered);
            sprites.put(icon, sprite);
            oldestFirst.addLast(icon);
        }
        return sprite;
    }
}
