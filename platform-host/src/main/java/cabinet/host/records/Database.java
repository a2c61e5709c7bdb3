package cabinet.host.records;

import static java.util.Objects.requireNonNull;

import cabinet.host.files.Disk;
import cabinet.host.files.Home;
import cabinet.host.files.Locks;
import cabinet.host.files.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLDataException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/**
 * Keeps a usable connection to the records, whatever the state of their file. A damaged file is set aside and rebuilt.
 * One that cannot be written, or is newer, is left alone, and a stand-in in memory serves until Cabinet closes. Only one
 * thread may use this.
 */
final class Database {
    private static final int BUSY_MILLIS = 10_000;

    private final Home home;
    private final Disk disk;
    private final Locks locks;
    private final Problems problems;
    private @Nullable Sql sql;
    private boolean standIn;

    /** It falls each time that a query meets damage. SQLite's checks miss some, such as a changed byte in a value. */
    private enum Trust {
        USUAL,
        DOUBT,
        NONE
    }

    Database(Home home, Disk disk, Locks locks, Problems problems) {
        this.home = home;
        this.disk = disk;
        this.locks = locks;
        this.problems = problems;
    }

    /** Whether there is nothing to read yet, and so no reason to create a file. */
    boolean isBlank() {
        return sql == null && !Files.exists(home.database()) && !Files.exists(home.replays());
    }

    boolean isStandIn() {
        return standIn;
    }

    void loadLibrary() throws IOException {
        SqliteLibrary.load(home, disk);
    }

    /** The work may be tried more than once. */
    <T> T use(Sql.Work<T> work) throws SQLException, IOException {
        loadLibrary();
        Trust trust = Trust.USUAL;
        for (int failures = 0; ; failures++) {
            try {
                return attempt(work, trust);
            } catch (SQLException e) {
                // Each new connection checks the file again, and follows one that another Cabinet has rebuilt.
                if (standIn) {
                    throw e;
                } else if (isDamage(e) && trust != Trust.NONE) {
                    trust = trust == Trust.USUAL ? Trust.DOUBT : Trust.NONE;
                } else if (failures > 0) {
                    giveUpOnFile(e);
                }
            }
        }
    }

    private void giveUpOnFile(Exception cause) {
        problems.failed("save the records in " + home.database(), cause);
        standIn = true;
    }

    private <T> T attempt(Sql.Work<T> work, Trust trust) throws SQLException, IOException {
        boolean done = false;
        try {
            T result = work.on(sql != null ? sql : open(trust));
            done = true;
            return result;
        } finally {
            if (!done) {
                close();
            }
        }
    }

    private Sql open(Trust trust) throws SQLException, IOException {
        boolean damaged = false;
        if (!standIn) {
            try (Locks.Held lock = locks.alone("records")) {
                Disk.createFolder(home.data());
                damaged = trust == Trust.NONE || !openFile(trust);
                if (damaged) {
                    setAside();
                    openFile(Trust.USUAL);
                }
            } catch (IOException e) {
                giveUpOnFile(e);
            }
        }
        if (standIn) {
            openStandIn();
        }
        Sql opened = requireNonNull(sql);
        int unreadable = new ReplayIndexer(home).addMissing(opened);
        if (damaged && unreadable > 0) {
            problems.tell("Damaged replays in " + home.replays() + " are not in the records: " + unreadable + ".");
        }
        return opened;
    }

    /** Returns false if the file is damaged. */
    private boolean openFile(Trust trust) throws SQLException, IOException {
        try {
            sql = new Sql(connect(home.database().toUri().toString()));
            int version = Schema.version(sql);
            if (version > Schema.VERSION) {
                problems.tell(home.database() + " is from a newer Cabinet (schema " + version + "; this one knows "
                        + Schema.VERSION + ") and is left alone. Records are read from the replays instead.");
                standIn = true;
                return true;
            }
            if (!Schema.isSound(sql, trust == Trust.DOUBT)) {
                return false;
            }
            Schema.migrate(sql);
            return true;
        } catch (SQLException e) {
            if (isDamage(e)) {
                return false;
            }
            throw e;
        }
    }

    private void setAside() throws SQLException, IOException {
        close();
        Path file = home.database();
        Path aside;
        int number = 1;
        do {
            aside = file.resolveSibling("records-damaged-" + number++ + ".db");
        } while (Files.exists(aside));
        Path rollback = Path.of(file + "-journal");
        if (Files.exists(rollback)) {
            Files.move(rollback, Path.of(aside + "-journal"));
        }
        Files.move(file, aside);
        problems.tell(
                "The records were damaged and are rebuilt from the replays. The old file is kept as " + aside + ".");
    }

    private void openStandIn() throws SQLException, IOException {
        close();
        SQLiteConnection memory = connect(":memory:");
        sql = new Sql(memory);
        boolean copied;
        try {
            copied = Files.isRegularFile(home.database())
                    && memory.getDatabase().restore("main", home.database().toString(), null) == 0
                    && Schema.version(sql) <= Schema.VERSION
                    && Schema.isSound(sql, true);
        } catch (SQLException unreadable) {
            copied = false;
        }
        if (!copied) {
            close();
            sql = new Sql(connect(":memory:"));
        }
        Schema.migrate(sql);
    }

    static SQLiteConnection connect(String address) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        return (SQLiteConnection) config.createConnection("jdbc:sqlite:" + address);
    }

    private static boolean isDamage(SQLException failure) {
        return failure instanceof SQLDataException
                || String.valueOf(failure.getMessage()).contains("unsupported file format")
                || (failure instanceof SQLiteException refusal
                        && (primaryCode(refusal) == SQLiteErrorCode.SQLITE_CORRUPT
                                || primaryCode(refusal) == SQLiteErrorCode.SQLITE_NOTADB));
    }

    static SQLiteErrorCode primaryCode(SQLiteException refusal) {
        return SQLiteErrorCode.getErrorCode(refusal.getResultCode().code & 0xFF);
    }

    void close() throws SQLException {
        Sql open = sql;
        sql = null;
        if (open != null) {
            open.close();
        }
    }
}
