package cabinet.host.saves;

import static cabinet.runtime.text.Messages.message;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cabinet.host.files.Disk;
import cabinet.host.files.DiskThread;
import cabinet.host.files.ExplainedException;
import cabinet.host.files.Home;
import cabinet.host.files.Locks;
import cabinet.host.files.Problems;
import cabinet.host.records.Records;
import cabinet.host.records.RunName;
import com.google.common.hash.Hashing;
import com.google.common.hash.HashingInputStream;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** Private copies, named by SHA-256, of the jars that replays and unfinished runs need. No method waits for the disk. */
@Singleton
public final class KeptJars {
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");

    /** More than any header takes before it names its jar. */
    private static final int HEADER_BYTES = 1024;

    private final Home home;
    private final Path folder;
    private final Disk disk;
    private final Locks locks;
    private final DiskThread thread;
    private final Records records;

    @Inject
    KeptJars(Home home, Disk disk, Locks locks, Records records, Problems problems) {
        this.home = home;
        this.folder = home.keptJars();
        this.disk = disk;
        this.locks = locks;
        thread = new DiskThread("store-jars", problems);
        this.records = records;
    }

    /** Call it as a run begins. No Cabinet cleans the copy away while this one is open. */
    public void keep(Path jar, String hash) {
        thread.run("saves.jar_not_kept", folder, () -> {
            if (HASH.matcher(hash).matches() && !pin(hash)) {
                disk.replace(file(hash), out -> copyChecked(jar, hash, out));
            }
        });
    }

    /** No Cabinet cleans a copy that was found away while this one is open. */
    public CompletableFuture<Optional<Path>> find(String hash) {
        return thread.ask("saves.jar_not_found", folder, Optional.empty(), () -> {
            boolean kept = HASH.matcher(hash).matches() && Files.exists(file(hash)) && pin(hash);
            return kept ? Optional.of(file(hash)) : Optional.empty();
        });
    }

    /** Removes the copies that nothing needs. {@link Store#prepare} does this by itself. */
    void clean() {
        thread.run("saves.jars_not_cleaned", folder, () -> {
            Set<String> unused = new HashSet<>();
            for (Path file : Disk.list(folder)) {
                String hash = Disk.name(file).replace(".jar", "");
                if (HASH.matcher(hash).matches() && Files.isWritable(folder)) {
                    unused.add(hash);
                }
            }
            retainUnneeded(unused);
            Map<String, Locks.Held> held = new HashMap<>();
            try {
                unused.forEach(hash -> held.computeIfAbsent(hash, key -> locks.tryAlone(key)));
                // Asked again, as another Cabinet may have played one and closed before it was locked.
                unused.retainAll(held.keySet());
                retainUnneeded(unused);
                for (String hash : unused) {
                    Files.deleteIfExists(file(hash));
                }
            } finally {
                for (Locks.Held lock : held.values()) {
                    lock.close();
                }
            }
        });
    }

    void close() {
        thread.close();
    }

    private void retainUnneeded(Set<String> hashes) throws IOException {
        if (hashes.isEmpty()) {
            return;
        }
        // Unfinished runs first: one that finishes meanwhile is then found among the replays.
        for (String game : RunName.games(home.unfinishedRuns())) {
            for (RunName run : RunName.list(home.unfinishedRuns(), game, RunName.UNFINISHED)) {
                removeNamedIn(run.unfinished(home), hashes);
            }
        }
        Optional<Records.JarsInUse> inUse = records.jarsInUse().join();
        if (inUse.isEmpty()) {
            hashes.clear();
            return;
        }
        hashes.removeAll(inUse.get().hashes());
        for (Path replay : inUse.get().unrecorded()) {
            removeNamedIn(replay, hashes);
        }
    }

    /** Searches rather than parses, so that a damaged file, or one from a newer Cabinet, keeps its own jar and no other. */
    private static void removeNamedIn(Path journal, Set<String> hashes) {
        try (InputStream in = Files.newInputStream(journal)) {
            hashes.removeIf(new String(in.readNBytes(HEADER_BYTES), ISO_8859_1)::contains);
        } catch (IOException e) {
            // A file that cannot be opened now may be opened later, and need any of them.
            hashes.removeIf(hash -> Files.isRegularFile(journal));
        }
    }

    /** Returns whether the copy exists. */
    private boolean pin(String hash) throws IOException {
        locks.share(hash);
        return Files.exists(file(hash));
    }

    private Path file(String hash) {
        return folder.resolve(hash + ".jar");
    }

    private static void copyChecked(Path jar, String hash, OutputStream out) throws IOException {
        try (HashingInputStream in = new HashingInputStream(Hashing.sha256(), Files.newInputStream(jar))) {
            in.transferTo(out);
            if (!in.hash().toString().equals(hash)) {
                throw new ExplainedException(message("saves.jar_changed", jar));
            }
        }
    }
}
