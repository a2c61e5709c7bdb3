package cabinet.host.app;

import cabinet.host.cli.Streams;
import cabinet.host.gl.Renderer;
import cabinet.host.plugins.PluginLibrary;
import cabinet.host.screens.launcher.LauncherScreen;
import cabinet.host.shell.Navigator;
import cabinet.host.shell.Screen;
import jakarta.inject.Inject;

/**
 * Lets benchmarks time the window without the cost of a {@link Probe}. Given {@code -Dcabinet.frames=true}, it prints a
 * line after each frame: when that began and was shown, its draw calls, the screen, and the games in the launcher. It is
 * no part of the compatibility promise.
 */
record FrameLog(Navigator navigator, Renderer renderer, PluginLibrary library, Streams streams) {
    private static final boolean WANTED = Boolean.getBoolean("cabinet.frames");

    @Inject
    FrameLog {}

    void print(long beganNanos) {
        Screen top = navigator.top();
        if (WANTED && top != null) {
            renderer.awaitDrawing();
            long shownNanos = System.nanoTime();
            long games = top instanceof LauncherScreen launcher
                    ? library.snapshot().games().stream()
                            .filter(game -> launcher.cardKeys().contains(game.id()))
                            .count()
                    : 0;
            streams.print("frame " + beganNanos + " " + shownNanos + " " + renderer.drawCalls() + " " + top.name() + " "
                    + games);
        }
    }
}
