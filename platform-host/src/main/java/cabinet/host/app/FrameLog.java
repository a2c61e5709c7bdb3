package cabinet.host.app;

import cabinet.host.cli.Context;
import cabinet.host.gl.Renderer;
import cabinet.host.screens.LauncherScreen;
import cabinet.host.shell.Screen;
import cabinet.host.shell.Services;

/**
 * Lets benchmarks time the window without the cost of a {@link Probe}. Given {@code -Dcabinet.frames=true}, it prints a
 * line after each frame: when that began and was shown, its draw calls, the screen, and the games in the launcher. It is
 * no part of the compatibility promise.
 */
final class FrameLog {
    private final boolean wanted = Boolean.getBoolean("cabinet.frames");
    private final Context context;
    private final Services app;
    private final Renderer renderer;

    FrameLog(Context context, Services app, Renderer renderer) {
        this.context = context;
        this.app = app;
        this.renderer = renderer;
    }

    void print(long beganNanos) {
        Screen top = app.navigator().top();
        if (wanted && top != null) {
            renderer.awaitDrawing();
            long shownNanos = System.nanoTime();
            long games = top instanceof LauncherScreen launcher
                    ? app.library().snapshot().games().stream()
                            .filter(game ->
                                    launcher.cardKeys().contains(game.info().id()))
                            .count()
                    : 0;
            context.print("frame " + beganNanos + " " + shownNanos + " " + renderer.drawCalls() + " " + top.name() + " "
                    + games);
        }
    }
}
