package cabinet.host.app;

import cabinet.host.audio.Audio;
import cabinet.host.author.dev.DevScreen;
import cabinet.host.cli.Streams;
import cabinet.host.engine.Engines;
import cabinet.host.saves.Store;
import cabinet.host.screens.ReplayOpener;
import cabinet.host.screens.plugins.ErrorScreen;
import cabinet.host.shell.Loop;
import cabinet.host.shell.Navigator;
import cabinet.host.shell.Screen;
import cabinet.host.window.Window;
import jakarta.inject.Inject;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What the program does around the window's loop: it takes dropped files, and does what can wait for the first frame. */
final class WindowDuties implements Loop.Listener {
    private final Navigator navigator;
    private final Audio audio;
    private final Engines engines;
    private final Window window;
    private final ReplayOpener opener;
    private final Probe probe;
    private final FrameLog frameLog;
    private final Store store;
    private final CopiedReplays copies;
    private final ClassArchive classArchive;
    private final Streams streams;
    private boolean shown;
    private @Nullable Screen lastError;

    @Inject
    WindowDuties(
            Navigator navigator,
            Audio audio,
            Engines engines,
            Window window,
            ReplayOpener opener,
            Probe probe,
            FrameLog frameLog,
            Store store,
            CopiedReplays copies,
            ClassArchive classArchive,
            Streams streams) {
        this.navigator = navigator;
        this.audio = audio;
        this.engines = engines;
        this.window = window;
        this.opener = opener;
        this.probe = probe;
        this.frameLog = frameLog;
        this.store = store;
        this.copies = copies;
        this.classArchive = classArchive;
        this.streams = streams;
    }

    /** Whether a game has failed since the window opened. */
    boolean sawFailure() {
        return lastError != null;
    }

    @Override
    public void fileDropped(Path file) {
        if (!(navigator.top() instanceof DevScreen)) {
            opener.openDropped(file);
        }
    }

    @Override
    public void frameShown(long beganNanos) {
        probe.write();
        frameLog.print(beganNanos);
        if (!shown) {
            shown = true;
            WindowIcon.set(window);
            engines.prepareSpare();
            store.prepare();
            copies.importAll();
            audio.warmUp();
            classArchive.makeSoon();
        }
        if (navigator.top() instanceof ErrorScreen screen && screen.error().ofRun() && !screen.equals(lastError)) {
            lastError = screen;
            streams.warn(screen.error().details());
        }
    }
}
