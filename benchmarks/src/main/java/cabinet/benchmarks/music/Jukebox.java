package cabinet.benchmarks.music;

import cabinet.api.Assets;
import cabinet.api.Canvas;
import cabinet.api.Catalog;
import cabinet.api.Effects;
import cabinet.api.Game;
import cabinet.api.GamePlugin;
import cabinet.api.Input;
import cabinet.api.Key;
import jakarta.inject.Inject;
import org.pf4j.Extension;

/** A game that plays {@code music.ogg} from its first press on, and does nothing else. */
public final class Jukebox implements Game {
    private final Effects effects;
    private final Assets assets;

    enum Move {
        PLAY
    }

    /** Lists it. */
    @Extension
    public static final class Plugin implements GamePlugin {
        @Override
        public void describe(Catalog catalog) {
            catalog.add("jukebox", "Jukebox", Jukebox.class).action(Move.PLAY, "Play", Key.SPACE);
        }
    }

    @Inject
    Jukebox(Effects effects, Assets assets) {
        this.effects = effects;
        this.assets = assets;
    }

    @Override
    public void update(Input input) {
        if (input.pressed(Move.PLAY)) {
            effects.music(assets.music("music.ogg"), 1);
        }
    }

    @Override
    public void render(Canvas canvas) {}
}
