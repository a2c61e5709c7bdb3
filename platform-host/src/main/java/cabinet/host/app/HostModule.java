package cabinet.host.app;

import cabinet.host.audio.Audio;
import cabinet.host.cli.Context;
import cabinet.host.files.Home;
import cabinet.host.gl.Fonts;
import cabinet.host.gl.Renderer;
import cabinet.host.gl.Textures;
import cabinet.host.input.InputService;
import cabinet.host.play.Engines;
import cabinet.host.play.MainThread;
import cabinet.host.plugins.PluginLibrary;
import cabinet.host.saves.Store;
import cabinet.host.shell.Loop;
import cabinet.host.shell.Services;
import cabinet.host.widgets.Icons;
import cabinet.host.widgets.Notices;
import cabinet.host.widgets.Surface;
import cabinet.host.window.FramePacer;
import cabinet.host.window.Window;
import cabinet.runtime.remote.Runners;
import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;

/** Wires the window's services. The injector is built before there is a window, so that both take their time side by side. */
final class HostModule extends AbstractModule {
    private final Context context;
    private final CompletableFuture<Window> window;

    HostModule(Context context, CompletableFuture<Window> window) {
        this.context = context;
        this.window = window;
    }

    @Override
    protected void configure() {
        binder().requireAtInjectOnConstructors();
        bind(Window.class).toProvider(window::join);
        bind(Fonts.class).toProvider(Fonts::new).in(Singleton.class);
        bind(Home.class).toProvider(context::home);
        bind(Store.class).toProvider(context::store);
        bind(Runners.class).toProvider(context::runners);
        bind(PluginLibrary.class).toProvider(context::library);
        bind(Engines.class).in(Singleton.class);
        bind(Services.class).in(Singleton.class);
        bind(Loop.class);
    }

    @Provides
    @Singleton
    static MainThread mainThread(Window window) {
        return new MainThread(window::wake);
    }

    @Provides
    @Singleton
    static Notices notices(MainThread mainThread) {
        return new Notices(mainThread::redraw);
    }

    @Provides
    @Singleton
    static InputService input(Window window) {
        return new InputService(window, System::nanoTime);
    }

    @Provides
    @Singleton
    static FramePacer pacer() {
        return new FramePacer(System::nanoTime);
    }

    @Provides
    @Singleton
    static Audio audio(Notices notices) {
        return new Audio(notices::warn);
    }

    @Provides
    @Singleton
    static Renderer renderer(Fonts fonts) {
        return new Renderer(fonts);
    }

    @Provides
    @Singleton
    static Textures iconTextures(Renderer renderer) {
        return renderer.newTextures();
    }

    @Provides
    static Icons icons(Textures iconTextures) {
        return new Icons(iconTextures);
    }

    @Provides
    static Surface surface(Renderer renderer, Textures iconTextures) {
        return new Surface(renderer, iconTextures);
    }
}
