package cabinet.host.plugins;

import static java.util.Objects.requireNonNull;

import cabinet.host.plugins.PluginFile.State;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Settles which file counts where several have one plugin id or list one game. Only usable files compete. */
final class Rivalry {
    private Rivalry() {}

    /**
     * Of one plugin the highest version wins, and of equal versions the newest file. A game goes to the plugin of the
     * same id, else to the first that lists it.
     */
    static PluginSnapshot settle(List<PluginFile> files, Map<Path, Stamp> stamps, Set<String> switchedOff) {
        Comparator<PluginFile> merit = Comparator.comparing(PluginFile::version, Versions::compare)
                .thenComparingLong(
                        file -> requireNonNull(stamps.get(file.file())).modified());
        Map<String, PluginFile> bestOfId = new LinkedHashMap<>();
        for (PluginFile file : files) {
            if (file.state() == State.READY && !switchedOff.contains(file.id())) {
                bestOfId.merge(file.id(), file, (best, other) -> merit.compare(other, best) > 0 ? other : best);
            }
        }
        Map<String, PluginFile> ownerOfGame = new HashMap<>();
        for (PluginFile file : bestOfId.values()) {
            for (InstalledGame game : file.games()) {
                String id = game.info().id();
                ownerOfGame.merge(id, file, (first, other) -> other.id().equals(id) ? other : first);
            }
        }
        List<PluginFile> settled = new ArrayList<>();
        for (PluginFile file : files) {
            PluginFile best = bestOfId.get(file.id());
            if (switchedOff.contains(file.id()) && file.state() == State.READY) {
                settled.add(file.with(State.OFF, "is switched off on the Plugins screen", file.games()));
            } else if (file.state() != State.READY || best == null) {
                settled.add(file);
            } else if (best.file().equals(file.file())) {
                settled.add(withOwnGames(file, ownerOfGame));
            } else {
                String why = Versions.compare(best.version(), file.version()) > 0
                        ? "which has the higher version " + best.version()
                        : "a newer file of the same version";
                settled.add(file.with(State.SHADOWED, "is shadowed by " + best.name() + ", " + why, file.games()));
            }
        }
        return PluginSnapshot.of(settled);
    }

    private static PluginFile withOwnGames(PluginFile file, Map<String, PluginFile> ownerOfGame) {
        List<InstalledGame> kept = new ArrayList<>();
        List<String> lost = new ArrayList<>();
        for (InstalledGame game : file.games()) {
            PluginFile owner = requireNonNull(ownerOfGame.get(game.info().id()));
            if (owner.file().equals(file.file())) {
                kept.add(game);
            } else {
                lost.add(owner.name() + ", which also lists the game "
                        + game.info().id());
            }
        }
        if (lost.isEmpty()) {
            return file;
        }
        String why = "shadowed by " + String.join(", and by ", lost) + "; switch one of them off";
        return kept.isEmpty()
                ? file.with(State.SHADOWED, "is " + why, file.games())
                : file.with(State.READY, "is partly " + why, List.copyOf(kept));
    }
}
