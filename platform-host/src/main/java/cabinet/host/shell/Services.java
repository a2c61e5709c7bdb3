package cabinet.host.shell;

import static java.util.Objects.requireNonNullElse;

import cabinet.host.audio.Audio;
import cabinet.host.gl.Fonts;
import cabinet.host.input.InputService;
import cabinet.host.input.KeyLabels;
import cabinet.host.play.Engines;
import cabinet.host.play.MainThread;
import cabinet.host.plugins.PluginFile;
import cabinet.host.plugins.PluginLibrary;
import cabinet.host.saves.Store;
import cabinet.host.settings.Settings;
import cabinet.host.widgets.Icons;
import cabinet.host.widgets.Notices;
import cabinet.host.widgets.Surface;
import cabinet.host.window.Window;
import cabinet.runtime.text.Ids;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What screens work with. All of it belongs to the thread that draws. */
public record Services(
        Window window,
        InputService input,
        Fonts fonts,
        Surface surface,
        Icons icons,
        Audio audio,
        Store store,
        PluginLibrary library,
        Engines engines,
        MainThread mainThread,
        Notices notices,
        Navigator navigator,
        Preferences preferences) {
    @Inject
    public Services {}

    public Settings settings() {
        return store.settings();
    }

    public KeyLabels labels() {
        return input.labels();
    }

    public boolean isFocused() {
        return navigator.isWindowFocused();
    }

    /** Hands a result to the thread that draws. */
    public <T> void when(CompletableFuture<T> result, Consumer<T> action) {
        var unused = result.whenComplete((value, failure) -> mainThread.execute(() -> {
            if (failure == null) {
                action.accept(value);
            } else {
                Throwable cause = requireNonNullElse(failure.getCause(), failure);
                notices.warn(requireNonNullElse(cause.getMessage(), cause.toString()));
            }
        }));
    }

    /** Does work that may wait for the disk on another thread. The message of whatever it throws becomes a warning. */
    public <T> void inBackground(Supplier<T> work, Consumer<T> action) {
        when(CompletableFuture.supplyAsync(work), action);
    }

    /** Shows a folder in the system's file manager, or failing that copies its path. */
    public void openFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            notices.warn("The folder " + PluginFile.text(folder) + " cannot be made.");
            return;
        }
        if (!window.browse(folder.toUri())) {
            window.setClipboard(PluginFile.text(folder));
            notices.tell("No file manager answered. The path is on the clipboard: " + PluginFile.text(folder));
        }
    }

    /** The installed game's title, or else its id as words. */
    public String titleOf(String gameId) {
        return library.snapshot().find(gameId).map(game -> game.info().title()).orElseGet(() -> Ids.asWords(gameId));
    }
}
