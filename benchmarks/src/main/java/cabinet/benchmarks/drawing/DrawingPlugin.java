package cabinet.benchmarks.drawing;

import cabinet.api.Catalog;
import cabinet.api.GamePlugin;
import cabinet.api.Listing;
import java.util.List;
import org.pf4j.Extension;

/** Lists the scenes as games, so that they take the path that every game's frames take. */
@Extension
public final class DrawingPlugin implements GamePlugin {
    @Override
    public void describe(Catalog catalog) {
        for (Listing game : List.of(
                catalog.add("crowd", "Crowd", CrowdGame.class),
                catalog.add("map", "Map", MapGame.class).pixelArt())) {
            game.size(Job.WIDTH, Job.HEIGHT).option(Job.AMOUNT).option(Job.VARIANT);
        }
    }
}
