package cabinet.host.saves;

import cabinet.host.files.Disk;
import cabinet.host.files.Locks;
import cabinet.host.records.RunName;
import cabinet.runtime.journal.Change;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.JournalFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An unfinished run that this Cabinet has locked, with a copy of its journal from which the file can be made anew. */
final class LockedRun {
    /** Undo makes a file outgrow its journal; past this many appended bytes it is written afresh. */
    private static final int MOST_APPENDED = 4 << 20;

    final RunName name;
    final Locks.Held lock;
    final Journal journal;

    private final Path file;
    private final Disk disk;
    private boolean fileIsWhole;
    private long appended;

    LockedRun(RunName name, Locks.Held lock, Journal journal, Path file, Disk disk) {
        this.name = name;
        this.lock = lock;
        this.journal = journal;
        this.file = file;
        this.disk = disk;
    }

    boolean isRunOf(Header header) {
        return journal.header().startedAt() == header.startedAt()
                && journal.header().seed() == header.seed();
    }

    void rewrite() throws IOException {
        fileIsWhole = false;
        disk.replace(file, JournalFile.unsealed(journal));
        fileIsWhole = true;
        appended = 0;
    }

    void append(Change change) throws IOException {
        boolean unchanged = change.keptBytes() == journal.bytes()
                && change.added().length == 0
                && change.ticks() == journal.ticks()
                && change.assisted() == journal.assisted();
        journal.apply(change);
        if (!fileIsWhole || appended > MOST_APPENDED || !Files.exists(file)) {
            rewrite();
        } else if (!unchanged) {
            byte[] bytes = JournalFile.appendix(change);
            // Nothing can be read past a torn block, so after a failure the next change rewrites the file.
            fileIsWhole = false;
            disk.append(file, bytes);
            fileIsWhole = true;
            appended += bytes.length;
        }
    }
}
