package cabinet.host.screens;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.TextStyle;
import cabinet.host.input.MenuCommand;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginFile;
import cabinet.host.shell.Screen;
import cabinet.host.shell.Services;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.KeyBar;
import cabinet.host.widgets.Parts;
import cabinet.host.widgets.Scroller;
import cabinet.host.widgets.Styles;
import cabinet.runtime.text.Ids;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every file in the plugin folders and what became of it. */
final class PluginsScreen extends Screen {
    private static final Box LIST = new Box(40, 96, 816, 552);
    private static final Box DETAILS = new Box(880, 96, 360, 552);

    private final Scroller list = new Scroller("plugin", 1, 64, 8);

    PluginsScreen(Services app) {
        super(app, "plugins");
    }

    @Override
    protected void draw(Canvas canvas) {
        heading("Plugins", 400);
        List<PluginFile> files = app.library().snapshot().files();
        list.draw(ui, LIST, files.size(), (index, id, box) -> drawFile(canvas, files.get(index), id, box));
        Parts.tabs(
                ui,
                "tab",
                1240,
                52,
                List.of("Open the folder"),
                -1,
                index -> app.openFolder(app.library().dropFolder()));
        if (files.isEmpty()) {
            Parts.empty(canvas, LIST, "No plugins", "Drop a plugin jar on this window, or copy it into the folder.");
        }
        Parts.panel(canvas, DETAILS);
        int focused = list.indexOf(ui.focus());
        PluginFile file = focused >= 0 && focused < files.size() ? files.get(focused) : null;
        Map<String, String> details = new LinkedHashMap<>();
        if (file == null) {
            details.put(
                    "Folders",
                    app.library().folders().stream().map(PluginFile::text).collect(Collectors.joining("\n")));
            details.put("Trust", "A plugin runs with your rights. Add only those that you trust.");
        } else {
            details.put("Id", file.id());
            details.put("Version", file.version());
            details.put("Author", file.author());
            details.put(
                    "Games",
                    file.games().stream().map(game -> game.info().title()).collect(Collectors.joining(", ")));
            details.put("Reason", Words.sentence(file.reason()));
            details.put("File", file.path());
        }
        drawDetails(canvas, details);
        String verb = file == null
                ? "Select"
                : switch (file.state()) {
                    case OFF -> "Switch on";
                    case READY, SHADOWED -> "Switch off";
                    case REJECTED -> "Details";
                    case READING -> "Select";
                };
        KeyBar.draw(ui, List.of(chooseHint(), hint(MenuCommand.ACCEPT, verb, null), backHint()));
    }

    private void drawFile(Canvas canvas, PluginFile file, String id, Box box) {
        Parts.card(ui, id, box, Colors.PANEL).group(list.name()).onAccept(() -> accept(file));
        InstalledGame first = file.games().isEmpty() ? null : file.games().get(0);
        app.icons()
                .draw(
                        canvas,
                        new Box(box.x() + 10, box.y() + 10, 44, 44),
                        first == null ? null : first.icon(),
                        file.name());
        String about = Stream.of(file.version(), file.author(), Words.sentence(file.reason()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  ·  "));
        canvas.text(file.name(), box.x() + 68, box.y() + 22, Styles.ITEM.fit(600), Colors.TEXT);
        canvas.text(about, box.x() + 68, box.y() + 45, TextStyle.of(13).wrap(600, 1), Colors.MUTED);
        int color = switch (file.state()) {
            case READY -> Colors.GOOD;
            case REJECTED -> Colors.BAD;
            default -> Colors.MUTED;
        };
        canvas.text(
                file.state() == PluginFile.State.READY ? "On" : Ids.asWords(Ids.of(file.state())),
                box.right() - 20,
                box.centerY(),
                Styles.FIGURE,
                color);
    }

    private void accept(PluginFile file) {
        if (file.state() == PluginFile.State.REJECTED) {
            open(new ErrorScreen(app, file));
        } else if (file.state() != PluginFile.State.READING) {
            app.settings().setPluginEnabled(file.id(), file.state() == PluginFile.State.OFF);
            app.library().refresh();
        }
    }

    private void drawDetails(Canvas canvas, Map<String, String> details) {
        TextStyle style = TextStyle.of(15).wrap(312, 6);
        double y = DETAILS.y() + 32;
        canvas.push();
        canvas.clip(DETAILS.x(), DETAILS.y(), DETAILS.width(), DETAILS.height() - 12);
        for (Map.Entry<String, String> detail : details.entrySet()) {
            if (!detail.getValue().isEmpty()) {
                Parts.caption(canvas, detail.getKey(), DETAILS.x() + 24, y);
                canvas.text(detail.getValue(), DETAILS.x() + 24, y + 22, style, Colors.TEXT);
                y += 38 + 20 * ui.fonts().lineCount(detail.getValue(), style);
            }
        }
        canvas.pop();
    }
}
