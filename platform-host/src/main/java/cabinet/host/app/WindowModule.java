package cabinet.host.app;

import static com.google.inject.name.Names.named;

import cabinet.host.audio.Audio;
import cabinet.host.gl.Renderer;
import cabinet.host.gl.Textures;
import cabinet.host.input.InputService;
import cabinet.host.input.KeyLabels;
import cabinet.host.screens.Screens;
import cabinet.host.screens.launcher.LauncherScreen;
import cabinet.host.screens.launcher.SlotsScreen;
import cabinet.host.screens.launcher.StagesScreen;
import cabinet.host.screens.play.PlayScreen;
import cabinet.host.screens.play.RunMenus;
import cabinet.host.screens.plugins.ErrorScreen;
import cabinet.host.screens.plugins.PluginsScreen;
import cabinet.host.screens.records.RecordsScreen;
import cabinet.host.screens.records.ReplaysScreen;
import cabinet.host.screens.replay.ReplayScreen;
import cabinet.host.screens.settings.OptionsScreen;
import cabinet.host.screens.settings.SettingsScreen;
import cabinet.host.shell.Loop;
import cabinet.host.shell.MainThread;
import cabinet.host.shell.Screen;
import cabinet.host.widgets.Icons;
import cabinet.host.widgets.Notices;
import cabinet.host.widgets.Surface;
import cabinet.host.window.FramePacer;
import cabinet.host.window.Window;
import cabinet.runtime.font.Fonts;
import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.assistedinject.FactoryModuleBuilder;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;

/** Wires the window's services. The injector is built before there is a window, so that both take their time side by side. */
final class WindowModule extends AbstractModule {

    private final CompletableFuture<Window> window;

    WindowModule(CompletableFuture<Window> window) {

        this.window = window;
    }

    @Override
    protected void configure() {

        bind(Window.class).toProvider(window::join);
        bind(Fonts.class).toProvider(Fonts::new).in(Singleton.class);
        install(new FactoryModuleBuilder()
                .implement(Screen.class, named("play"), PlayScreen.class)
                .implement(Screen.class, named("slots"), SlotsScreen.class)
                .implement(Screen.class, named("replay"), ReplayScreen.class)
                .implement(Screen.class, named("records"), RecordsScreen.class)
                .implement(Screen.class, named("replays"), ReplaysScreen.class)
                .implement(Screen.class, named("plugins"), PluginsScreen.class)
                .implement(Screen.class, named("settings"), SettingsScreen.class)
                .implement(Screen.class, named("options"), OptionsScreen.class)
                .implement(Screen.class, named("error"), ErrorScreen.class)
                .build(Screens.class));
        install(new FactoryModuleBuilder().build(RunMenus.class));
        install(new FactoryModuleBuilder().build(StagesScreen.Factory.class));
        bind(LauncherScreen.class);
        bind(Loop.class);
        bind(LoopListener.class);
    }

    @Provides
    @Singleton
    MainThread mainThread() {
        return new MainThread(() -> {
            if (window.isDone()) {
                window.join().wake();
            }
        });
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
    static KeyLabels labels(InputService input) {
        return input.labels();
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
    @Singleton
    static Icons icons(Textures iconTextures) {
        return new Icons(iconTextures);
    }

    @Provides
    @Singleton
    static Surface surface(Renderer renderer, Textures iconTextures) {
        return new Surface(renderer, iconTextures);
    }
}
