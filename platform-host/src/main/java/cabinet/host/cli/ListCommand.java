package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginFile;
import cabinet.host.plugins.PluginLibrary;
import cabinet.host.plugins.PluginSnapshot;
import cabinet.runtime.catalog.ModeInfo;
import cabinet.runtime.text.PlainText;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code cabinet list}. */
public record ListCommand(ListCommand.Arguments arguments, PluginLibrary library, Streams streams)
        implements Subcommand {
    @Command(name = "list", description = "Lists the games, and every rejected file with its reason.")
    public static final class Arguments {
        @Option(names = "--json", description = "Print one JSON object.")
        private boolean json;
    }

    @Inject
    public ListCommand {}

    @Override
    public int run() {
        PluginSnapshot plugins = library.scan();
        if (arguments.json) {
            streams.print(asJson(plugins));
        } else {
            asText(plugins).forEach(streams::print);
        }
        for (PluginFile file : plugins.inState(PluginFile.State.READY)) {
            if (file.reason() != null) {
                streams.warn(file.path() + ": " + file.reason());
            }
        }
        if (plugins.games().isEmpty()) {
            streams.warn(message("cli.no_games", library.dropFolder()));
        }
        return DONE;
    }

    private static List<PluginFile> rejected(PluginSnapshot plugins) {
        return plugins.files().stream()
                .filter(file -> file.state() != PluginFile.State.READY)
                .toList();
    }

    private static List<String> modes(InstalledGame game) {
        return game.info().modes().stream().map(ModeInfo::id).toList();
    }

    private static List<String> asText(PluginSnapshot plugins) {
        List<List<String>> rows = new ArrayList<>();
        for (InstalledGame game : plugins.games()) {
            rows.add(List.of(game.info().id(), game.info().title(), game.version(), String.join(", ", modes(game))));
        }
        List<String> lines = new ArrayList<>();
        if (!rows.isEmpty()) {
            rows.add(0, List.of(message("cli.list_columns").split(",")));
            String format = IntStream.range(0, 3)
                    .map(column -> rows.stream()
                            .mapToInt(row -> row.get(column).length())
                            .max()
                            .orElseThrow())
                    .mapToObj(width -> "%-" + width + "s  ")
                    .collect(Collectors.joining("", "", "%s"));
            rows.forEach(row -> lines.add(format.formatted(row.toArray())));
        }
        if (!rejected(plugins).isEmpty()) {
            lines.add((lines.isEmpty() ? "" : "\n") + message("cli.rejected"));
            rejected(plugins).forEach(file -> lines.add("  " + file.sentence(PlainText.line(file.path(), 4096))));
        }
        return lines;
    }

    private static String asJson(PluginSnapshot plugins) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
            out.setHighestNonEscapedChar(126);
            out.writeStartObject();
            out.writeArrayFieldStart("games");
            for (InstalledGame game : plugins.games()) {
                writeGame(game, out);
            }
            out.writeEndArray();
            out.writeArrayFieldStart("rejected");
            for (PluginFile file : rejected(plugins)) {
                out.writeStartObject();
                out.writeStringField("file", file.path());
                out.writeStringField("reason", String.valueOf(file.reason()));
                out.writeEndObject();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().replace("\u007F", "\\u007F");
    }

    private static void writeGame(InstalledGame game, JsonGenerator out) throws IOException {
        List<String> modes = modes(game);
        out.writeStartObject();
        out.writeStringField("id", game.info().id());
        out.writeStringField("title", game.info().title());
        out.writeStringField("version", game.version());
        out.writeStringField("file", PluginFile.text(game.file()));
        out.writeFieldName("modes");
        out.writeArray(modes.toArray(String[]::new), 0, modes.size());
        out.writeEndObject();
    }
}
