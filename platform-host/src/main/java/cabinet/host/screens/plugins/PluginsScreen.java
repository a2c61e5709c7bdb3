package cabinet.host.screens.plugins;

import static cabinet.runtime.text.Messages.message;
import static cabinet.runtime.text.Messages.messageFor;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.TextStyle;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginFile;
import cabinet.host.plugins.PluginLibrary;
import cabinet.host.screens.ErrorReport;
import cabinet.host.screens.Screens;
import cabinet.host.screens.Words;
import cabinet.host.settings.Settings;
import cabinet.host.shell.FolderOpener;
import cabinet.host.shell.Screen;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.Icons;
import cabinet.host.widgets.Parts;
import cabinet.host.widgets.Scroller;
import cabinet.host.widgets.Styles;
import com.google.common.collect.ImmutableMap;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Every file in the plugin folders and what became of it. */
public final class PluginsScreen extends Screen {
    private static final Box LIST = new Box(40, 96, 816, 552);
    private static final Box DETAILS = new Box(880, 96, 360, 552);

    private final Icons icons;
    private final PluginLibrary library;
    private final Settings settings;
    private final FolderOpener folders;
    private final Screens screens;
    private final Scroller list = new Scroller("plugin", 1, 64, 8);

    @Inject
    PluginsScreen(
            Basics basics,
            Icons icons,
            PluginLibrary library,
            Settings settings,
            FolderOpener folders,
            Screens screens) {
        super(basics, "plugins");
        this.icons = icons;
        this.library = library;
        this.settings = settings;
        this.folders = folders;
        this.screens = screens;
    }

    @Override
    protected void draw(Canvas canvas) {
        heading(message("plugins_screen.plugins"), 400);
        List<PluginFile> files = library.snapshot().files();
        list.draw(ui, LIST, files.size(), (index, id, box) -> drawFile(canvas, files.get(index), id, box));
        drawActions(ImmutableMap.of("plugins_screen.open_the_folder", () -> folders.open(library.dropFolder())));
        if (files.isEmpty()) {
            Parts.empty(canvas, LIST, message("plugins_screen.no_plugins"), message("plugins_screen.no_plugins.text"));
        }
        Parts.panel(canvas, DETAILS);
        int focused = list.indexOf(ui.focus());
        PluginFile file = focused >= 0 && focused < files.size() ? files.get(focused) : null;
        Map<String, String> details = new LinkedHashMap<>();
        if (file == null) {
            details.put(
                    "plugins_screen.folders",
                    library.folders().stream().map(PluginFile::text).collect(Collectors.joining("\n")));
            details.put("plugins_screen.trust", message("plugins_screen.trust.text"));
        } else {
            details.put("plugins_screen.id", file.id());
            details.put("plugins_screen.version", file.version());
            details.put("plugins_screen.author", file.author());
            details.put(
                    "plugins_screen.games",
                    file.games().stream().map(game -> game.info().title()).collect(Collectors.joining(", ")));
            details.put("plugins_screen.reason", Words.reason(file));
            details.put("plugins_screen.file", file.path());
        }
        drawDetails(canvas, details);
        String verb = switch (file == null ? PluginFile.State.READING : file.state()) {
            case OFF -> "plugins_screen.switch_on";
            case READY, SHADOWED -> "plugins_screen.switch_off";
            case REJECTED -> "plugins_screen.details";
            case READING -> "shell.select";
        };
        drawKeys(chooseHint(), acceptHint(verb), backHint());
    }

    private void drawFile(Canvas canvas, PluginFile file, String id, Box box) {
        Parts.card(ui, id, box, Colors.PANEL).group(list.name()).onAccept(() -> accept(file));
        InstalledGame first = file.games().isEmpty() ? null : file.games().get(0);
        icons.draw(
                canvas, new Box(box.x() + 10, box.y() + 10, 44, 44), first == null ? null : first.icon(), file.name());
        String about = Words.dotted(file.version(), file.author(), Words.reason(file));
        canvas.text(file.name(), box.x() + 68, box.y() + 22, Styles.ITEM.fit(600), Colors.TEXT);
        canvas.text(about, box.x() + 68, box.y() + 45, TextStyle.of(13).wrap(600, 1), Colors.MUTED);
        int color = switch (file.state()) {
            case READY -> Colors.GOOD;
            case REJECTED -> Colors.BAD;
            default -> Colors.MUTED;
        };
        canvas.text(
                messageFor("plugins_screen.state", file.state()),
                box.right() - 20,
                box.centerY(),
                Styles.FIGURE,
                color);
    }

    private void accept(PluginFile file) {
        if (file.state() == PluginFile.State.REJECTED) {
            open(screens.error(ErrorReport.of(file)));
        } else if (file.state() != PluginFile.State.READING) {
            settings.setPluginEnabled(file.id(), file.state() == PluginFile.State.OFF);
            library.refresh();
        }
    }

    private void drawDetails(Canvas canvas, Map<String, String> details) {
        TextStyle style = TextStyle.of(15).wrap(312, 6);
        double y = DETAILS.y() + 32;
        canvas.push();
        canvas.clip(DETAILS.x(), DETAILS.y(), DETAILS.width(), DETAILS.height() - 12);
        for (Map.Entry<String, String> detail : details.entrySet()) {
            if (!detail.getValue().isEmpty()) {
                Parts.caption(canvas, message(detail.getKey()), DETAILS.x() + 24, y);
                canvas.text(detail.getValue(), DETAILS.x() + 24, y + 22, style, Colors.TEXT);
                y += 38 + 20 * ui.fonts().lineCount(detail.getValue(), style);
            }
        }
        canvas.pop();
    }
}
