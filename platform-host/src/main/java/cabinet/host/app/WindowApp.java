package cabinet.host.app;

import cabinet.host.audio.Audio;
import cabinet.host.cli.Context;
import cabinet.host.cli.Subcommand;
import cabinet.host.dev.DevScreen;
import cabinet.host.gl.Renderer;
import cabinet.host.play.Engines;
import cabinet.host.screens.ErrorScreen;
import cabinet.host.screens.LauncherScreen;
import cabinet.host.screens.Starter;
import cabinet.host.shell.Loop;
import cabinet.host.shell.Screen;
import cabinet.host.shell.Services;
import cabinet.host.window.SdlWindow;
import cabinet.host.window.Window;
import cabinet.host.window.WindowUnavailableException;
import com.google.inject.Guice;
import com.google.inject.Injector;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Opens the window with the launcher in it, and runs it until it is closed. */
final class WindowApp implements Loop.Listener {
    private final Context context;
    private final Services app;
    private final @Nullable Probe probe;
    private final FrameLog frameLog;
    private boolean shown;
    private @Nullable Screen lastError;

    private WindowApp(Context context, Services app, Renderer renderer) {
        this.context = context;
        this.app = app;
        this.probe = Probe.ifAskedFor(app, renderer);
        this.frameLog = new FrameLog(context, app, renderer);
    }

    /**
     * @param opening opens whatever should lie over the launcher at first
     * @return the exit status
     */
    static int run(Context context, Consumer<Services> opening) {
        return runAlone(context, app -> {
            app.navigator().open(new LauncherScreen(app));
            opening.accept(app);
        });
    }

    /** Like {@link #run}, with no launcher beneath. */
    static int runAlone(Context context, Consumer<Services> opening) {
        // Whatever is wrong with the options is said before a window appears.
        context.home();
        context.pluginFolders();
        CompletableFuture<Window> opened = new CompletableFuture<>();
        CompletableFuture<Services> services = new CompletableFuture<>();
        context.tellProblemsTo(problem -> {
            context.warn(problem);
            var unused = services.thenAccept(app -> app.notices().warn(problem));
        });
        CompletableFuture<Injector> injector = CompletableFuture.supplyAsync(() -> {
            LogFile.start(context.home());
            context.library()
                    .watch(
                            () -> {
                                var unused = services.thenAccept(
                                        app -> app.mainThread().redraw());
                            },
                            notice -> {
                                var unused =
                                        services.thenAccept(app -> app.notices().tell(notice));
                            });
            return Guice.createInjector(new HostModule(context, opened));
        });
        try (Window window = SdlWindow.open("Cabinet")) {
            opened.complete(window);
            return run(context, injector.join(), services, opening);
        } catch (WindowUnavailableException e) {
            context.warn(String.valueOf(e.getMessage()));
            return Subcommand.FAILED;
        }
    }

    private static int run(
            Context context, Injector injector, CompletableFuture<Services> services, Consumer<Services> opening) {
        Services app = injector.getInstance(Services.class);
        Renderer renderer = injector.getInstance(Renderer.class);
        Audio audio = app.audio();
        Engines engines = app.engines();
        try (renderer;
                audio;
                engines) {
            services.complete(app);
            context.sendGameOutputTo(
                    line -> LoggerFactory.getLogger(WindowApp.class).info("{}", line));
            WindowApp listener = new WindowApp(context, app, renderer);
            app.preferences().apply();
            opening.accept(app);
            injector.getInstance(Loop.class).run(listener);
            return listener.lastError == null ? Subcommand.DONE : Subcommand.FAILED;
        } finally {
            // Even if Cabinet itself has failed, a run in progress is saved.
            app.navigator().quit();
        }
    }

    @Override
    public void fileDropped(Path file) {
        if (!(app.navigator().top() instanceof DevScreen)) {
            new Starter(app).openDropped(file);
        }
    }

    @Override
    public void frameShown(long beganNanos) {
        if (probe != null) {
            probe.write();
        }
        frameLog.print(beganNanos);
        if (!shown) {
            shown = true;
            WindowIcon.set(app.window());
            app.engines().prepareSpare();
            app.store().prepare();
            app.audio().warmUp();
            context.classArchive().makeSoon();
        }
        if (app.navigator().top() instanceof ErrorScreen error && error.isOfRun() && !error.equals(lastError)) {
            lastError = error;
            context.warn(error.details());
        }
    }
}
