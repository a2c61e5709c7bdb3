package cabinet.host.screens;

import cabinet.host.input.HostAction;
import cabinet.host.plugins.PluginFile;
import cabinet.host.settings.Settings;
import cabinet.host.shell.Services;
import cabinet.runtime.catalog.OptionInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The settings that hold for every game, and the host's own keys. */
final class SettingsScreen extends FormScreen {
    SettingsScreen(Services app) {
        super(app, "settings");
    }

    @Override
    String title() {
        return "Settings";
    }

    @Override
    List<Page> pages() {
        return List.of(new Page("General", this::generalRows, ""), new Page("Keys", this::keyRows, ""));
    }

    private List<Row> generalRows() {
        List<Row> rows = new ArrayList<>();
        for (OptionInfo option : Settings.GENERAL) {
            rows.add(new ValueRow(option, app.settings().get(option.id()), "", value -> {
                app.settings().set(option.id(), value);
                app.preferences().apply();
            }));
        }
        Path data = app.store().home().data();
        rows.add(new ButtonRow(
                "Open the data folder",
                "Records, replays and screenshots are in\n" + PluginFile.text(data)
                        + "\n\nSettings can also be edited in\n"
                        + PluginFile.text(app.store().home().settings()),
                () -> app.openFolder(data)));
        return rows;
    }

    private List<Row> keyRows() {
        Map<String, String> titles = new LinkedHashMap<>();
        Stream.of(HostAction.values()).forEach(action -> titles.put(action.id(), action.title()));
        return new KeyRow.Keys(
                        this, app.labels(), app.preferences().hostBindings(), 0, titles, key -> List.of(), changed -> {
                            app.settings().hostKeys().set(changed.toMap());
                            app.preferences().apply();
                        })
                .rows();
    }
}
