package cabinet.host.records;

import cabinet.host.files.Home;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.ReplayException;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Gives a row to every replay that lacks one: a single one after a kill, or all when the database is new. */
final class ReplayIndexer {
    /** Replays to a transaction. They are read outside it, so that another Cabinet is never kept out for long. */
    private static final int BATCH = 500;

    private final Home home;

    ReplayIndexer(Home home) {
        this.home = home;
    }

    /** Returns how many files could not be read. They are left as they are. */
    int addMissing(Sql sql) throws SQLException, IOException {
        int unreadable = 0;
        for (String game : RunName.games(home.replays())) {
            Set<String> known = new HashSet<>();
            sql.forEach("SELECT name FROM runs WHERE game = ?", row -> known.add(row.getString(1)), game);
            List<RunWriter.Finished> batch = new ArrayList<>();
            for (RunName name : RunName.list(home.replays(), game, RunName.REPLAY)) {
                if (known.contains(name.name())) {
                    continue;
                }
                try {
                    Replay replay = JournalFile.readSealed(JournalFile.load(name.replay(home)));
                    if (replay.seal().outcome() != null
                            && replay.header().game().equals(game)) {
                        batch.add(new RunWriter.Finished(name, replay));
                    }
                } catch (IOException | ReplayException e) {
                    LoggerFactory.getLogger(ReplayIndexer.class)
                            .warn("Skipped {}: {}", name.replay(home), e.toString());
                    unreadable++;
                }
                if (batch.size() == BATCH) {
                    write(sql, game, batch);
                }
            }
            write(sql, game, batch);
        }
        return unreadable;
    }

    private void write(Sql sql, String game, List<RunWriter.Finished> batch) throws SQLException, IOException {
        if (batch.isEmpty()) {
            return;
        }
        sql.transaction(locked -> {
            RunWriter writer = new RunWriter(sql);
            Long latest = sql.number(
                    "SELECT started FROM runs INDEXED BY runs_by_date WHERE game = ? ORDER BY started DESC LIMIT 1",
                    game);
            for (RunWriter.Finished run : batch) {
                // Another Cabinet may have deleted it since it was read.
                if (Files.exists(run.name().replay(home))) {
                    writer.insert(run);
                    // An old replay that turns up late must not undo what later runs remembered.
                    if (latest == null || run.header().startedAt() >= latest) {
                        writer.remember(game, run.seal().remembered());
                    }
                }
            }
            return batch.size();
        });
        batch.clear();
    }
}
