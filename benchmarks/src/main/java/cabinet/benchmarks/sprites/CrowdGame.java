package cabinet.benchmarks.sprites;

import cabinet.api.Canvas;
import cabinet.api.Catalog;
import cabinet.api.Facts;
import cabinet.api.Game;
import cabinet.api.GamePlugin;
import cabinet.api.Input;
import cabinet.api.Option;
import cabinet.runtime.draw.ImageSprite;
import jakarta.inject.Inject;
import java.lang.management.ManagementFactory;
import org.pf4j.Extension;

/** The crowd as a game, so that it takes the path that every game's frames take. */
public final class CrowdGame implements Game {
    static final Option<Integer> COUNT =
            Option.range("count", "Sprites", 0, Crowd.MOST, 0).cosmetic();
    static final Option<Boolean> ROTATED =
            Option.toggle("rotated", "Rotated", false).cosmetic();

    private final Crowd crowd = new Crowd(new ImageSprite(Crowd.sheet()));

    /** Lists the game. */
    @Extension
    public static final class Plugin implements GamePlugin {
        @Override
        public void describe(Catalog catalog) {
            catalog.add("crowd", "Crowd", CrowdGame.class)
                    .size(Crowd.WIDTH, Crowd.HEIGHT)
                    .option(COUNT)
                    .option(ROTATED);
        }
    }

    @Inject
    CrowdGame() {}

    @Override
    public void update(Input input) {}

    @Override
    public void render(Canvas canvas) {
        crowd.draw(canvas, new Job(canvas.get(COUNT), canvas.get(ROTATED)));
    }

    @Override
    public void report(Facts facts) {
        facts.put("cpu", Long.toString(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime()));
    }
}
