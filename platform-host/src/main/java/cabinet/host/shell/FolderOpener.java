package cabinet.host.shell;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.plugins.PluginFile;
import cabinet.host.widgets.Notices;
import cabinet.host.window.Window;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Shows a folder in the system's file manager, or failing that copies its path. */
public record FolderOpener(Window window, Notices notices) {
    @Inject
    public FolderOpener {}

    public void open(Path folder) {
        String path = PluginFile.text(folder);
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            notices.warn(message("shell.no_folder", path));
            return;
        }
        if (!window.browse(folder.toUri())) {
            window.setClipboard(path);
            notices.tell(message("shell.no_file_manager", path));
        }
    }
}
