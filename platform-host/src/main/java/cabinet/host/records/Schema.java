package cabinet.host.records;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;

/** The tables of the database, as docs/formats.md describes them. */
final class Schema {
    /** Entry n leads from version n to n + 1. Add entries; never change one that has been released. */
    private static final List<List<String>> MIGRATIONS = List.of(
            List.of(
                    """
            CREATE TABLE tables (
                id INTEGER PRIMARY KEY,
                game TEXT NOT NULL,
                mode TEXT NOT NULL,
                stage INTEGER NOT NULL,
                rules TEXT NOT NULL,
                assisted INTEGER NOT NULL,
                ranking TEXT NOT NULL,
                UNIQUE (game, mode, stage, rules, assisted, ranking))""",
                    """
            CREATE TABLE runs (
                id INTEGER PRIMARY KEY,
                table_id INTEGER NOT NULL REFERENCES tables,
                game TEXT NOT NULL,
                name TEXT NOT NULL,
                started INTEGER NOT NULL,
                outcome TEXT NOT NULL,
                score INTEGER NOT NULL,
                merit INTEGER,
                stars INTEGER NOT NULL,
                ticks INTEGER NOT NULL,
                millis INTEGER NOT NULL,
                facts BLOB NOT NULL,
                jar TEXT,
                UNIQUE (game, name))""",
                    "CREATE INDEX runs_in_order ON runs (table_id, started, id, merit, outcome, stars)",
                    "CREATE INDEX runs_by_rank ON runs (table_id, merit, started)",
                    "CREATE INDEX runs_by_date ON runs (started)",
                    """
            CREATE TABLE remembered (
                game TEXT NOT NULL,
                key TEXT NOT NULL,
                value TEXT NOT NULL,
                PRIMARY KEY (game, key))"""),
            List.of(
                    "ALTER TABLE runs ADD COLUMN rules TEXT NOT NULL DEFAULT ''",
                    "ALTER TABLE runs ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 0",
                    "ALTER TABLE runs ADD COLUMN imported INTEGER NOT NULL DEFAULT 0",
                    "ALTER TABLE runs ADD COLUMN winners INTEGER NOT NULL DEFAULT 0",
                    "UPDATE runs SET rules = ifnull((SELECT rules FROM tables WHERE id = table_id), '')",
                    "DROP INDEX runs_in_order",
                    "CREATE INDEX runs_in_order ON runs (table_id, started, id, merit, outcome, stars, imported)",
                    "CREATE TEMP TABLE old_tables AS SELECT * FROM tables",
                    "DROP TABLE tables",
                    """
            CREATE TABLE tables (
              id INTEGER PRIMARY KEY,
              game TEXT NOT NULL,
              mode TEXT NOT NULL,
              stage INTEGER NOT NULL,
              rules TEXT NOT NULL,
              assisted INTEGER NOT NULL,
              ranking TEXT NOT NULL,
              rules_version INTEGER NOT NULL,
              UNIQUE (game, mode, stage, rules, assisted, ranking, rules_version))""",
                    "INSERT INTO tables SELECT *, 1 FROM old_tables",
                    "DROP TABLE old_tables",
                    """
            CREATE TABLE declared (
              game TEXT NOT NULL,
              key TEXT NOT NULL,
              value TEXT NOT NULL,
              PRIMARY KEY (game, key))"""));

    static final int VERSION = MIGRATIONS.size();

    private Schema() {}

    static int version(Sql sql) throws SQLException {
        return sql.count("PRAGMA user_version");
    }

    /** Keeps a database as it was before a migration. */
    interface Backup {
        void keep(int version, byte[] database) throws IOException;
    }

    /** All in one transaction, which keeps other writers out from before the copy is made. */
    static void migrate(Sql sql, Backup backup) throws SQLException, IOException {
        if (version(sql) < VERSION) {
            sql.transaction(locked -> {
                int found = version(sql);
                if (found > 0 && found < VERSION) {
                    backup.keep(found, sql.serialize());
                }
                for (int version = found; version < VERSION; version++) {
                    for (String statement : MIGRATIONS.get(version)) {
                        sql.update(statement);
                    }
                    sql.update("PRAGMA user_version = " + (version + 1));
                }
                return VERSION;
            });
        }
    }

    /**
     * Whether the file is whole and is Cabinet's, or is still empty.
     *
     * @param thorough also compares every index with its table, which takes several times as long
     */
    static boolean isSound(Sql sql, boolean thorough) throws SQLException {
        int version = version(sql);
        List<String> found = sql.list("SELECT sql FROM sqlite_schema", row -> row.getString(1));
        boolean ours = version == 0 ? found.isEmpty() : version > 0 && found.containsAll(definitions(version));
        String check = thorough ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)";
        return ours && sql.list(check, row -> row.getString(1)).equals(List.of("ok"));
    }

    private static List<String> definitions(int version) throws SQLException {
        try (Sql model = new Sql(Database.connect(":memory:"))) {
            for (List<String> migration : MIGRATIONS.subList(0, version)) {
                for (String statement : migration) {
                    model.update(statement);
                }
            }
            return model.list("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL", row -> row.getString(1));
        }
    }
}
