package cabinet.host.shell;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.files.Home;
import cabinet.host.gl.Screenshot;
import cabinet.host.plugins.PluginFile;
import cabinet.host.widgets.Notices;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Saves what F12 captures, under the time of day. */
record Screenshots(Home home, Background background, Notices notices) {
    private static final DateTimeFormatter NAME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd_HH-mm-ss-SSS'.png'", Locale.ROOT);

    @Inject
    Screenshots {}

    void save(Screenshot screenshot) {
        Path folder = home.screenshots();
        Path file = folder.resolve(NAME.format(LocalDateTime.now(ZoneId.systemDefault())));
        background.run(
                () -> {
                    try {
                        Files.createDirectories(folder);
                        Files.write(file, screenshot.png());
                        return file;
                    } catch (IOException e) {
                        throw new UncheckedIOException(message("shell.screenshot_failed", PluginFile.text(folder)), e);
                    }
                },
                saved -> notices.tell(message("shell.screenshot_saved", PluginFile.text(saved))));
    }
}
