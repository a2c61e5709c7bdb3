package cabinet.host.settings;

import static cabinet.runtime.text.Messages.message;

import com.google.common.base.CharMatcher;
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
import org.tomlj.Toml;

/**
 * The text of a settings file with what it means. A mistake spoils its own line alone, and a change touches nothing but
 * its own line. Immutable.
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

    /** In ASCII, which every encoding of the file can hold. */
    static String quoted(String word) {
        return "\"" + Toml.tomlEscape(word) + "\"";
    }

    static String list(Collection<String> words) {
        return words.stream().map(SettingsText::quoted).collect(Collectors.joining(", ", "[", "]"));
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
        String line = Toml.joinKeyPath(name.subList(table.size(), name.size())) + " = " + toml + "\n";
        Integer end = tableEnds.get(table);
        return end != null
                ? replacing(new Span(end, end), line)
                : new SettingsText(text + "\n[" + Toml.joinKeyPath(table) + "]\n" + line);
    }

    private SettingsText replacing(Span span, String replacement) {
        return new SettingsText(text.substring(0, span.start) + replacement + text.substring(span.end));
    }

    private void parse() {
        // Null after a mistake in a heading, so that the lines below are not taken for part of the table above.
        List<String> table = List.of();
        tableEnds.put(table, 0);
        boolean inOpeningComment = true;
        for (int line = 1, start = 0; start < text.length(); ) {
            Statement statement = new Statement(text, start);
            String source = text.substring(start, statement.lines().end);
            inOpeningComment &= statement.isBlank() && source.contains("#");
            if (statement.isHeading()) {
                table = statement.mistake() == null && statement.name.size() <= DEEPEST ? statement.name : null;
                if (table == null) {
                    mistakes.put(line, message("settings.bad_heading"));
                }
            } else if (table != null && !statement.isBlank()) {
                add(statement, table, line);
            }
            start += source.length();
            line += CharMatcher.is('\n').countIn(source);
            if (table != null && (inOpeningComment || !statement.isBlank())) {
                tableEnds.put(table, start);
            }
        }
    }

    private void add(Statement statement, List<String> table, int line) {
        List<String> name =
                Stream.concat(table.stream(), statement.name.stream()).toList();
        String mistake = statement.mistake();
        if (mistake != null) {
            spoil(name, statement.lines(), line, mistake);
            return;
        }
        Setting earlier = settings.put(
                name,
                new Setting(name, statement.values, statement.isList(), line, statement.lines(), statement.value()));
        if (earlier != null) {
            spoil(name, earlier.lines, earlier.line, message("settings.set_again", earlier.key(), line));
        }
    }

    private void spoil(List<String> name, Span lines, int line, String mistake) {
        spoilt.computeIfAbsent(name, key -> new ArrayList<>()).add(lines);
        mistakes.put(line, mistake);
    }
}
