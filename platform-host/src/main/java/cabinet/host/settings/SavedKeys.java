package cabinet.host.settings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The bindings of the host or of one game that differ from their defaults: names of keys, by action. */
public final class SavedKeys {
    private final SettingsFile file;
    private final List<String> table;
    private final Set<List<String>> mistaken;

    /** Fits {@code Bindings::withSaved}. */
    public interface Applier<T> {
        T apply(T bindings, Map<String, List<String>> saved, Consumer<String> onMistake);
    }

    SavedKeys(SettingsFile file, List<String> table, Set<List<String>> mistaken) {
        this.file = file;
        this.table = table;
        this.mistaken = mistaken;
    }

    /** In lower case, unchecked. */
    public Map<String, List<String>> get() {
        Map<String, List<String>> keys = new LinkedHashMap<>();
        lines().forEach(line -> keys.put(line.key(), keys(line)));
        return keys;
    }

    /** Applies the saved keys line by line, so that each mistake is reported with its line and outlives {@link #set}. */
    public <T> T applyTo(T defaults, Applier<T> applier) {
        T bindings = defaults;
        for (SettingsText.Setting line : lines()) {
            bindings = applier.apply(bindings, Map.of(line.key(), keys(line)), mistake -> {
                mistaken.add(line.name());
                file.report(line, mistake);
            });
        }
        return bindings;
    }

    /** Replaces them all: an action that is left out goes back to its defaults. */
    public void set(Map<String, List<String>> keys) {
        Map<String, List<String>> before = get();
        for (String action : before.keySet()) {
            List<String> name = SettingNames.in(table, action);
            if (!keys.containsKey(action) && !mistaken.contains(name)) {
                file.change(text -> text.with(name, null, old -> true));
            }
        }
        keys.forEach((action, names) -> {
            if (!names.equals(before.get(action))) {
                List<String> name = SettingNames.in(table, action);
                boolean understood = !mistaken.remove(name);
                String toml = SettingsText.list(names);
                file.change(text -> text.with(name, toml, old -> understood));
            }
        });
    }

    private List<SettingsText.Setting> lines() {
        return file.text().all().stream()
                .filter(line -> line.table().equals(table))
                .toList();
    }

    private static List<String> keys(SettingsText.Setting line) {
        return line.items().stream().map(key -> key.toLowerCase(Locale.ROOT)).toList();
    }
}
