package cabinet.benchmarks.libgdx;

import com.badlogic.gdx.assets.loaders.resolvers.AbsoluteFileHandleResolver;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The maps that Cabinet's side wrote, each drawn with an OrthogonalTiledMapRenderer. */
final class ScrollingMap implements Scene {
    private static final int TILE = 16;

    private final Path folder;
    private final OrthographicCamera camera;
    private final Map<Integer, OrthogonalTiledMapRenderer> renderers = new HashMap<>();

    ScrollingMap(Path folder, int width, int height) {
        this.folder = folder;
        camera = new OrthographicCamera(width, height);
    }

    @Override
    public void draw(int side, int scroll) {
        OrthogonalTiledMapRenderer renderer = renderers.computeIfAbsent(side, this::load);
        // In libGDX, y goes up.
        camera.position.set(scroll + camera.viewportWidth / 2, side * TILE - scroll - camera.viewportHeight / 2, 0);
        camera.update();
        renderer.setView(camera);
        renderer.render();
    }

    private OrthogonalTiledMapRenderer load(int side) {
        return new OrthogonalTiledMapRenderer(new TmxMapLoader(new AbsoluteFileHandleResolver())
                .load(folder.resolve(side + ".tmx").toString()));
    }
}
