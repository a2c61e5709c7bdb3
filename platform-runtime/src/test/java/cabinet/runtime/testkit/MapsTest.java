package cabinet.runtime.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Assets;
import cabinet.api.Canvas;
import cabinet.api.Collisions;
import cabinet.api.Effects;
import cabinet.api.Facts;
import cabinet.api.Game;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Shape;
import cabinet.api.Sprite;
import cabinet.api.Terrain;
import cabinet.api.TileMap;
import jakarta.inject.Inject;
import org.junit.jupiter.api.Test;

class MapsTest {
    /** A body stands in a map that Tiled saved, and digs out the cell beneath it. */
    static final class Falling implements Game {
        private final TileMap map;
        private final Terrain terrain;
        private final Shape body = Shape.box(4, -20, 6, 6);
        private final Effects effects;

        @Inject
        Falling(Assets assets, Effects effects) {
            this.effects = effects;
            map = assets.tiles("maps/scene.tmx");
            map.layer("hidden").set(0, 0, null);
            terrain = new Terrain(map.layer("hidden"));
        }

        @Override
        public void update(Input input) {
            if (input.pressed(Scripted.Move.GO)) {
                effects.undoPoint();
                map.layer("hidden").set(0, 1, null);
                map.layer("props").set(0, 7, map.tile("plank"));
            }
        }

        @Override
        public void collide(Collisions collisions) {
            collisions.walk(body, 0, 50, terrain);
        }

        @Override
        public void render(Canvas canvas) {
            canvas.tiles(map.layer("props"));
        }

        @Override
        public void report(Facts facts) {
            facts.put("y", (long) body.y());
        }
    }

    @Test
    void aChangedCellIsSeenAndFeltAndUndone() {
        GameDriver game = GameDriver.of(catalog ->
                        catalog.add("falling", "Falling", Falling.class).action(Scripted.Move.GO, "Dig", Key.SPACE))
                .start();
        Sprite plank =
                game.assets().tiles("maps/scene.tmx").tile("plank").animation().at(0);
        game.tick(2);
        game.tap(Scripted.Move.GO);
        game.tick();
        assertThat(game.number("y")).isEqualTo(13);
        assertThat(game.draw())
                .filteredOn(drawn -> plank.equals(drawn.sprite()))
                .extracting(Drawn::y)
                .containsExactly(56.0);
        game.undo();
        assertThat(game.number("y")).isEqualTo(5);
        assertThat(game.draw()).noneMatch(drawn -> plank.equals(drawn.sprite()));
        game.assertReplays();
    }
}
