package cabinet.host.records;

import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the series that was read last, which a screen asks for twice: for its plot and for its averages. */
final class LastSeries {
    private List<Object> key = List.of();
    private @Nullable Series series;

    /** It is read again after any change to the database, by this Cabinet or another. */
    Series of(Sql sql, Table table) throws SQLException {
        List<Object> now = List.of(sql, table, sql.count("SELECT total_changes()"), sql.count("PRAGMA data_version"));
        if (series == null || !now.equals(key)) {
            series = new TableQueries(sql).series(TableKeys.resolve(sql, table));
            key = now;
        }
        return series;
    }
}
