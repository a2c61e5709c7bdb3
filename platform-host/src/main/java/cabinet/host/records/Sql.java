package cabinet.host.records;

import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConnection;

/** One connection, with its statements prepared once. */
final class Sql implements AutoCloseable {
    private final SQLiteConnection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    interface Work<T> {
        T on(Sql sql) throws SQLException, IOException;
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    interface RowVisitor {
        void visit(ResultSet row) throws SQLException;
    }

    Sql(SQLiteConnection connection) {
        this.connection = connection;
    }

    void update(String statement, @Nullable Object... values) throws SQLException {
        bind(statement, values).execute();
    }

    void forEach(String query, RowVisitor visitor, @Nullable Object... values) throws SQLException {
        try (ResultSet rows = bind(query, values).executeQuery()) {
            while (rows.next()) {
                visitor.visit(rows);
            }
        } catch (RuntimeException e) {
            throw new SQLDataException("a row holds what Cabinet never wrote", e);
        }
    }

    <T> List<T> list(String query, RowReader<T> reader, @Nullable Object... values) throws SQLException {
        List<T> items = new ArrayList<>();
        forEach(query, row -> items.add(reader.read(row)), values);
        return items;
    }

    /** The first value of the first row; null if there is none. */
    @Nullable
    Long number(String query, @Nullable Object... values) throws SQLException {
        try (ResultSet rows = bind(query, values).executeQuery()) {
            return rows.next() ? numberAt(rows, 1) : null;
        }
    }

    int count(String query, @Nullable Object... values) throws SQLException {
        return Objects.requireNonNullElse(number(query, values), 0L).intValue();
    }

    static @Nullable Long numberAt(ResultSet row, int column) throws SQLException {
        long value = row.getLong(column);
        return value == 0 && row.wasNull() ? null : value;
    }

    /** All of the work or none. After a failure the connection must be closed, which rolls back. */
    <T> T transaction(Work<T> work) throws SQLException, IOException {
        update("BEGIN IMMEDIATE");
        T result = work.on(this);
        update("COMMIT");
        return result;
    }

    /** The whole database, as the bytes of its file. */
    byte[] serialize() throws SQLException {
        return connection.serialize("main");
    }

    private PreparedStatement bind(String text, @Nullable Object[] values) throws SQLException {
        PreparedStatement statement = prepared.get(text);
        if (statement == null) {
            statement = connection.prepareStatement(text);
            prepared.put(text, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
