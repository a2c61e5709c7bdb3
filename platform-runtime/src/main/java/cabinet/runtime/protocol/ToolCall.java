package cabinet.runtime.protocol;

import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.nio.file.Path;
import java.util.List;

/** Which tool to run. The jar must be a private copy. */
public record ToolCall(Path jar, Path cacheFolder, String game, String tool, List<String> arguments) {
    public void write(WireWriter out) {
        out.text(jar.toString());
        out.text(cacheFolder.toString());
        out.text(game);
        out.text(tool);
        out.list(arguments, out::text);
    }

    public static ToolCall read(WireReader in) {
        return new ToolCall(Path.of(in.text()), Path.of(in.text()), in.text(), in.text(), in.list(in::text));
    }
}
