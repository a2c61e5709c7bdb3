package cabinet.runtime.protocol;

import java.nio.file.Path;
import java.util.List;

/** Which tool to run. The jar must be a private copy. */
public record ToolCall(Path jar, Path cacheFolder, String game, String tool, List<String> arguments) {}
