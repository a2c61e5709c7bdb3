package cabinet.host.plugins;

import cabinet.runtime.loading.Description;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known about the content of a jar, whatever it is called.
 *
 * @param failure of the plugin's own code; it may go better another time
 */
record Reading(
        Inspection inspection,
        Description description,
        @Nullable GameFailure failure) {
    static final Description NOTHING = new Description(List.of(), Map.of(), List.of());

    PluginFile asFile(Path file, Path copy, String hash) {
        String problem = failure != null ? failure.reason() : inspection.problem();
        return new PluginFile(
                file,
                inspection.id(),
                inspection.version(),
                inspection.author(),
                problem.isEmpty() ? PluginFile.State.READY : PluginFile.State.REJECTED,
                problem.isEmpty() ? String.join(" ", description.warnings()) : problem,
                description.games().stream()
                        .map(game -> new InstalledGame(
                                game,
                                copy,
                                hash,
                                file,
                                inspection.version(),
                                description.icons().get(game.id())))
                        .toList(),
                failure);
    }

    void write(WireWriter out) {
        Stream.of(inspection.id(), inspection.version(), inspection.author(), inspection.problem())
                .forEach(out::text);
        description.write(out);
        out.flag(failure != null);
        if (failure != null) {
            out.text(failure.reason());
            out.text(failure.trace());
        }
    }

    static Reading read(WireReader in) {
        return new Reading(
                new Inspection(in.text(), in.text(), in.text(), in.text()),
                Description.read(in),
                in.flag() ? new GameFailure(in.text(), in.text(), false) : null);
    }
}
