package cabinet.benchmarks.plugins;

import cabinet.api.Canvas;
import cabinet.api.Catalog;
import cabinet.api.Colors;
import cabinet.api.Game;
import cabinet.api.GamePlugin;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Listing;
import org.pf4j.Extension;

/** A game of 1,000 shapes, which each press moves one unit to the right. */
public final class Shapes implements Game {
    static final int COUNT = 1000;

    private int x;

    enum Move {
        RIGHT
    }

    /** Lists the game under the jar's Implementation-Title, if it has one, so that copies can differ. */
    @Extension
    public static final class Plugin implements GamePlugin {
        @Override
        public void describe(Catalog catalog) {
            String title = Shapes.class.getPackage().getImplementationTitle();
            String id = title == null ? "shapes" : title;
            Listing listing = catalog.add(id, id, Shapes.class).action(Move.RIGHT, "Right", Key.RIGHT);
            if (title != null) {
                listing.icon("icon.png");
            }
        }
    }

    @Override
    public void update(Input input) {
        x += input.pressed(Move.RIGHT) ? 1 : 0;
    }

    @Override
    public void render(Canvas canvas) {
        for (int i = 0; i < COUNT; i++) {
            canvas.roundRect(x + i % 40 * 16, i * 0.7, 12, 12, 3, Colors.WHITE);
        }
    }
}
