package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.gl.Placement;
import cabinet.host.gl.Renderer;
import cabinet.host.gl.Textures;
import cabinet.host.window.SdlWindow;
import cabinet.host.window.Window;
import cabinet.host.window.WindowUnavailableException;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.draw.Image;
import cabinet.runtime.font.Fonts;
import cabinet.runtime.protocol.Frame;
import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.PlainText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Draws one frame of a game with no window. */
final class OffscreenPicture {
    private static final int LONGEST_SIDE = 8192;
    private static final int USUAL_WIDTH = 1280;
    private static final int USUAL_HEIGHT = 720;

    private final GameInfo game;
    private final int width;
    private final int height;
    private final List<Image> images = new ArrayList<>();

    /** @param size as in 1920x1080; null for the game's own shape, as large as fits in 1280 by 720 */
    OffscreenPicture(GameInfo game, @Nullable String size) {
        this.game = game;
        if (size == null) {
            Placement usual = fit(USUAL_WIDTH, USUAL_HEIGHT);
            width = Math.max(1, usual.clipWidth());
            height = Math.max(1, usual.clipHeight());
        } else {
            Matcher sides =
                    Pattern.compile(" *([0-9]{1,4}) *[xX×] *([0-9]{1,4}) *").matcher(size);
            width = sides.matches() ? Integer.parseInt(sides.group(1)) : 0;
            height = sides.matches() ? Integer.parseInt(sides.group(2)) : 0;
            if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
                throw new BadInputException(message("cli.bad_size", LONGEST_SIDE, PlainText.line(size, 40)));
            }
        }
    }

    Placement placement() {
        return fit(width, height);
    }

    private Placement fit(int roomWidth, int roomHeight) {
        return Placement.fit(game.width(), game.height(), game.pixelArt(), 0, 0, roomWidth, roomHeight);
    }

    /** Show it every frame, as each image is sent only once. */
    void collect(Frame frame) {
        images.addAll(frame.images());
    }

    @SuppressWarnings("try") // The window is held only for its OpenGL context.
    byte[] png(Frame.Picture picture) throws WindowUnavailableException, IOException {
        try (Window context = SdlWindow.offscreen(width, height)) {
            Renderer renderer = new Renderer(new Fonts());
            Textures textures = renderer.newTextures();
            images.forEach(textures::add);
            renderer.beginOffscreen(width, height);
            renderer.draw(picture.list(), textures, placement());
            renderer.end();
            return renderer.capture().png();
        }
    }
}
