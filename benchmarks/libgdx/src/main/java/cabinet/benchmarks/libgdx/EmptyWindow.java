package cabinet.benchmarks.libgdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.ScreenUtils;

/** Opens an empty window of 1280 by 720, prints {@code first frame} once that has been shown, and exits. */
public final class EmptyWindow extends ApplicationAdapter {
    private int frames;

    private EmptyWindow() {}

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(1280, 720);
        new Lwjgl3Application(new EmptyWindow(), configuration);
    }

    @Override
    public void render() {
        // libGDX swaps after this method, so the first frame is on screen when the second begins.
        if (frames++ == 1) {
            Gdx.gl.glFinish();
            System.out.println("first frame");
            Gdx.app.exit();
        }
        ScreenUtils.clear(0, 0, 0, 1);
    }
}
