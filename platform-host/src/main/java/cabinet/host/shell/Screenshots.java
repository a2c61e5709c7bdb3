package cabinet.host.shell;

import cabinet.host.gl.Screenshot;
import cabinet.host.plugins.PluginFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Saves what F12 captures, under the time of day. */
final class Screenshots {
    private static final DateTimeFormatter NAME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd_HH-mm-ss-SSS'.png'", Locale.ROOT);

    private Screenshots() {}

    static void save(Services app, Screenshot screenshot) {
        Path folder = app.store().home().screenshots();
        Path file = folder.resolve(NAME.format(LocalDateTime.now(ZoneId.systemDefault())));
        app.inBackground(
                () -> {
                    try {
                        Files.createDirectories(folder);
                        screenshot.savePng(file);
                        return file;
                    } catch (IOException e) {
                        throw new UncheckedIOException(
                                "The screenshot could not be saved in " + PluginFile.text(folder)
                                        + ". Is the disk full or read-only?",
                                e);
                    }
                },
                saved -> app.notices().tell("Screenshot saved as " + PluginFile.text(saved)));
    }
}
