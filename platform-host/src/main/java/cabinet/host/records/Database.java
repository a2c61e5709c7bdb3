package cabinet.host.records;

import static cabinet.runtime.text.Messages.message;
import static java.util.Objects.requireNonNull;

import cabinet.host.files.Disk;
import cabinet.host.files.ExplainedException;
import cabinet.host.files.Home;
import cabinet.host.files.Locks;
import cabinet.host.files.Problems;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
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
@Singleton
final class Database {
    private static final int BUSY_MILLIS = 10_000;

    private final Home home;
    private final Disk disk;
    private final Locks locks;
    private final Problems problems;
    private final TableKeys keys;
    private final ReplayIndexer indexer;
    private @Nullable Sql sql;
    private boolean standIn;

    /** It falls each time that a query meets damage. SQLite's checks miss some, such as a changed byte in a value. */
    private enum Trust {
        USUAL,
        DOUBT,
        NONE
    }

    @Inject
    Database(Home home, Disk disk, Locks locks, Problems problems, TableKeys keys, ReplayIndexer indexer) {
        this.keys = keys;
        this.indexer = indexer;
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
    <T> T use(Sql.Work<T> work) throws IOException {
        loadLibrary();
        Trust trust = Trust.USUAL;
        for (int failures = 0; ; failures++) {
            try {
                return attempt(work, trust);
            } catch (SQLException e) {
                // Each new connection checks the file again, and follows one that another Cabinet has rebuilt.
                if (standIn) {
                    throw explained(e);
                } else if (isDamage(e) && trust != Trust.NONE) {
                    trust = trust == Trust.USUAL ? Trust.DOUBT : Trust.NONE;
                } else if (failures > 0) {
                    giveUpOnFile(explained(e));
                }
            }
        }
    }

    private void giveUpOnFile(Exception cause) {
        problems.failed(message("records.not_saved", home.database()), cause);
        standIn = true;
    }

    private <T> T attempt(Sql.Work<T> work, Trust trust) throws SQLException, IOException {
        boolean done = false;
        try {
            Sql open = sql != null ? sql : open(trust);
            keys.update(open);
            T result = work.on(open);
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
        indexer.startLedger(opened, damaged);
        indexer.addMissing(opened);
        return opened;
    }

    /** Returns false if the file is damaged. */
    private boolean openFile(Trust trust) throws SQLException, IOException {
        try {
            sql = new Sql(connect(address(home.database().toUri())));
            int version = Schema.version(sql);
            if (version > Schema.VERSION) {
                problems.tell(message("records.newer", home.database(), version, Schema.VERSION));
                standIn = true;
                return true;
            }
            if (!Schema.isSound(sql, trust == Trust.DOUBT)) {
                return false;
            }
            Schema.migrate(
                    sql, (old, bytes) -> disk.replace(home.data().resolve("records-schema-" + old + ".db"), bytes));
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
        problems.tell(message("records.rebuilt", aside));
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
        Schema.migrate(sql, (old, bytes) -> {});
    }

    /** Java puts the server of a Windows share in a URI's authority, and SQLite takes it only in the path. */
    static String address(URI file) {
        String server = file.getRawAuthority();
        return server == null ? file.toString() : "file:////" + server + file.getRawPath();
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

    private static ExplainedException explained(SQLException failure) {
        SQLiteErrorCode code =
                failure instanceof SQLiteException refusal ? primaryCode(refusal) : SQLiteErrorCode.UNKNOWN_ERROR;
        String sentence = switch (code) {
            case SQLITE_FULL -> message("files.disk_full");
            case SQLITE_READONLY, SQLITE_CANTOPEN -> message("records.read_only");
            case SQLITE_BUSY -> message("records.locked");
            default -> message("files.other_cause", String.valueOf(failure.getMessage()));
        };
        return new ExplainedException(sentence, failure);
    }

    private static SQLiteErrorCode primaryCode(SQLiteException refusal) {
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
