package cabinet.host.plugins;

import static cabinet.runtime.text.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Puts the difference between two snapshots into words. */
final class PluginChanges {
    private static final int MOST_AT_ONCE = 3;

    private PluginChanges() {}

    /** @param isNews false for a file that was there all along and has only now been read */
    static List<String> between(PluginSnapshot before, PluginSnapshot after, Predicate<Path> isNews) {
        List<String> notices = new ArrayList<>();
        Map<String, InstalledGame> gone = new LinkedHashMap<>();
        before.games().forEach(game -> gone.put(game.info().id(), game));
        for (InstalledGame game : after.games()) {
            InstalledGame old = gone.remove(game.info().id());
            if (isNews.test(game.file()) && (old == null || !old.jarHash().equals(game.jarHash()))) {
                notices.add(message(
                        old == null ? "plugins.added" : "plugins.updated",
                        game.info().title()));
            }
        }
        gone.values()
                .forEach(game ->
                        notices.add(message("plugins.removed", game.info().title())));
        Map<Path, PluginFile> earlier = new HashMap<>();
        before.files().forEach(file -> earlier.put(file.file(), file));
        for (PluginFile file : after.files()) {
            PluginFile old = earlier.get(file.file());
            boolean arrived = old == null || old.state() == PluginFile.State.READING;
            boolean worthTelling = switch (file.state()) {
                case REJECTED -> old == null || !Objects.equals(old.reason(), file.reason());
                case SHADOWED, OFF -> arrived;
                case READY, READING -> false;
            };
            if (worthTelling && isNews.test(file.file())) {
                notices.add(file.sentence(file.name()));
            }
        }
        return notices.size() > MOST_AT_ONCE ? List.of(message("plugins.many_changes", notices.size())) : notices;
    }
}
