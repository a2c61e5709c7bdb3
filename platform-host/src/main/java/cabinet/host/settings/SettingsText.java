package cabinet.host.settings;

import static cabinet.runtime.text.Messages.message;

import cabinet.runtime.text.Ids;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The text of a settings file with what it means. A mistake spoils its own line alone, and a change touches nothing but
 * its own line. Immutable.
 *
 * <p>No TOML library is used. The settings are needed for the first frame, which tomlj delays by 50 ms even from a class
 * archive, and it refuses values without quotes, which the manual promises.
 */
final class SettingsText {
    private static final int DEEPEST = 8;

    private final String text;
    private final Map<List<String>, Setting> settings = new LinkedHashMap<>();
    /** Where a new line would go in each table. The empty name is the top of the file. */
    private final Map<List<String>, Integer> tableEnds = new HashMap<>();

    private final Map<List<String>, List<Span>> spoilt = new HashMap<>();
    private final Map<Integer, String> mistakes = new TreeMap<>();

    /** Offsets into the text. */
    record Span(int start, int end) {}

    /** @param name its table's name, then its key */
    record Setting(List<String> name, List<String> values, boolean bracketed, int line, Span lines, Span value) {
        String key() {
            return name.get(name.size() - 1);
        }

        List<String> table() {
            return name.subList(0, name.size() - 1);
        }

        /** The values of a setting that is a list, whether or not its brackets were written. */
        List<String> items() {
            return bracketed
                    ? values
                    : Stream.of(single().split("[,;]"))
                            .map(String::strip)
                            .filter(item -> !item.isEmpty())
                            .toList();
        }

        String single() {
            return String.join(", ", values);
        }
    }

    /** @param text with a line feed alone at the end of each line */
    SettingsText(String text) {
        this.text = text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
        parse();
    }

    String text() {
        return text;
    }

    /** By line number. */
    Map<Integer, String> mistakes() {
        return mistakes;
    }

    Collection<Setting> all() {
        return settings.values();
    }

    @Nullable
    Setting get(List<String> name) {
        return settings.get(name);
    }

    /**
     * Sets a value.
     *
     * @param toml the value as it is written; null to remove the setting
     * @param understood whether an old value may simply go; any other is kept as a comment
     */
    SettingsText with(List<String> name, @Nullable String toml, Predicate<Setting> understood) {
        Setting old = settings.get(name);
        List<Span> retired = new ArrayList<>(spoilt.getOrDefault(name, List.of()));
        String rest = old == null ? "" : text.substring(old.value.end, old.lines.end);
        if (old != null) {
            boolean innerComment =
                    text.substring(old.value.start, old.value.end).contains("#");
            if (!understood.test(old) || innerComment || (toml == null && !rest.isBlank())) {
                retired.add(old.lines);
            }
        }
        if (!retired.isEmpty()) {
            return commentedOut(retired).with(name, toml, understood);
        }
        if (old == null) {
            return toml == null ? this : adding(name, toml);
        }
        return toml == null ? replacing(old.lines, "") : replacing(old.value, toml);
    }

    private SettingsText commentedOut(List<Span> spans) {
        StringBuilder changed = new StringBuilder();
        int done = 0;
        for (Span span :
                spans.stream().sorted(Comparator.comparingInt(Span::start)).toList()) {
            changed.append(text, done, span.start);
            text.substring(span.start, span.end)
                    .lines()
                    .forEach(line -> changed.append("# ").append(line).append('\n'));
            done = span.end;
        }
        return new SettingsText(changed.append(text, done, text.length()).toString());
    }

    private SettingsText adding(List<String> name, String toml) {
        List<String> table = name.subList(0, name.size() - 1);
        String line = dotted(name.subList(table.size(), name.size())) + " = " + toml + "\n";
        Integer end = tableEnds.get(table);
        return end != null
                ? replacing(new Span(end, end), line)
                : new SettingsText(text + "\n[" + dotted(table) + "]\n" + line);
    }

    private SettingsText replacing(Span span, String replacement) {
        return new SettingsText(text.substring(0, span.start) + replacement + text.substring(span.end));
    }

    static String dotted(List<String> name) {
        return name.stream()
                .map(part -> Ids.isValid(part) ? part : TomlScanner.quote(part))
                .collect(Collectors.joining("."));
    }

    private void parse() {
        TomlScanner scanner = new TomlScanner(text, 0);
        List<String> table = List.of();
        tableEnds.put(table, 0);
        boolean inOpeningComment = true;
        for (int line = 1; scanner.position() < text.length(); ) {
            int start = scanner.position();
            inOpeningComment &= scanner.peek() == '#';
            boolean statement = !scanner.atLineEnd();
            if (!statement) {
                scanner.nextLine();
            } else if (scanner.take('[')) {
                table = readHeading(scanner, line);
            } else {
                readSetting(scanner, table, start, line);
            }
            if (table != null && (statement || inOpeningComment)) {
                tableEnds.put(table, scanner.position());
            }
            for (int i = start; i < scanner.position(); i++) {
                line += text.charAt(i) == '\n' ? 1 : 0;
            }
        }
    }

    /** Null after a mistake, so that the lines below are not taken for part of the table above. */
    private @Nullable List<String> readHeading(TomlScanner scanner, int line) {
        try {
            List<String> name = scanner.name();
            scanner.expect(']', "settings.bad_heading");
            scanner.expectLineEnd();
            if (name.size() > DEEPEST) {
                throw new TomlScanner.Mistake("settings.bad_heading");
            }
            return name;
        } catch (TomlScanner.Mistake e) {
            mistakes.put(line, message("settings.bad_heading"));
            return null;
        } finally {
            scanner.nextLine();
        }
    }

    private void readSetting(TomlScanner scanner, @Nullable List<String> table, int start, int line) {
        if (table == null) {
            scanner.nextLine();
            return;
        }
        List<String> name = new ArrayList<>(table);
        try {
            name.addAll(scanner.name());
            scanner.expect('=', "settings.bad_setting");
            boolean bracketed = scanner.peek() == '[';
            int valueStart = scanner.position();
            List<String> values = scanner.values();
            Span value = new Span(valueStart, scanner.position());
            scanner.expectLineEnd();
            scanner.nextLine();
            Setting earlier = settings.put(
                    name, new Setting(name, values, bracketed, line, new Span(start, scanner.position()), value));
            if (earlier != null) {
                spoil(name, earlier.lines, earlier.line, message("settings.set_again", earlier.key(), line));
            }
        } catch (TomlScanner.Mistake e) {
            scanner.nextLine();
            spoil(name, new Span(start, scanner.position()), line, String.valueOf(e.getMessage()));
        }
    }

    private void spoil(List<String> name, Span lines, int line, String mistake) {
        spoilt.computeIfAbsent(name, key -> new ArrayList<>()).add(lines);
        mistakes.put(line, mistake);
    }
}
