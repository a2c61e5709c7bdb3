package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lines up columns for a terminal, and leaves out those that no row fills. */
final class TextTable<T> {
    private final List<T> rows;
    private final List<List<String>> columns = new ArrayList<>();

    TextTable(List<T> rows) {
        this.rows = rows;
    }

    TextTable<T> left(String titleKey, Function<T, String> cell) {
        return add(titleKey, cell, "%-");
    }

    TextTable<T> right(String titleKey, Function<T, String> cell) {
        return add(titleKey, cell, "%");
    }

    private TextTable<T> add(String titleKey, Function<T, String> cell, String alignment) {
        List<String> cells = Stream.concat(
                        Stream.of(message(titleKey)), rows.stream().map(cell))
                .toList();
        if (!cells.stream().skip(1).allMatch(String::isEmpty)) {
            int width = cells.stream().mapToInt(String::length).max().orElseThrow();
            columns.add(Lists.transform(cells, (alignment + width + "s  ")::formatted));
        }
        return this;
    }

    /** None if there are no rows. */
    List<String> lines() {
        return IntStream.range(0, rows.isEmpty() ? 0 : rows.size() + 1)
                .mapToObj(row -> String.join("", Lists.transform(columns, cells -> cells.get(row)))
                        .stripTrailing())
                .toList();
    }
}
