package cabinet.host.app;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Java's launcher on Windows garbles letters outside the ANSI code page, so {@code cabinet.cmd} also puts its arguments and
 * its folder in the environment, where they stay whole.
 */
final class WindowsScript {
    private WindowsScript() {}

    /** Takes over the script's folder, and returns the arguments as they were typed. */
    static String[] adopt(String... arguments) {
        String folder = System.getenv("CABINET_SCRIPT_FOLDER");
        if (folder != null) {
            System.getProperties().putIfAbsent("cabinet.install", folder);
        }
        return asTyped(System.getenv("CABINET_SCRIPT_ARGUMENTS"), arguments);
    }

    /** Plain words are left as Java read them, and so is a line that it split differently, as at a wildcard. */
    static String[] asTyped(@Nullable String line, String... arguments) {
        if (line == null) {
            return arguments;
        }
        List<String> typed = Pattern.compile("(?:\"[^\"]*+\"|\\S)++")
                .matcher(line)
                .results()
                .map(word -> word.group().replace("\"", ""))
                .toList();
        return typed.size() != arguments.length
                ? arguments
                : IntStream.range(0, arguments.length)
                        .mapToObj(i -> typed.get(i).matches("\\p{ASCII}*") ? arguments[i] : typed.get(i))
                        .toArray(String[]::new);
    }
}
