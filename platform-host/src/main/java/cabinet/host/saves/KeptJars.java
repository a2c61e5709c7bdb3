package cabinet.host.saves;

import cabinet.host.files.Disk;
import cabinet.host.files.DiskThread;
import cabinet.host.files.Locks;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Private copies, named by SHA-256, of the jars that replays and unfinished runs need. No method waits for the disk. */
public final class KeptJars {
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");

    private final Path folder;
    private final Disk disk;
    private final Locks locks;
    private final DiskThread thread;
    private final Supplier<Optional<Set<String>>> neededHashes;

    /** @param neededHashes empty when it cannot be told for certain */
    KeptJars(Path folder, Disk disk, Locks locks, DiskThread thread, Supplier<Optional<Set<String>>> neededHashes) {
        this.folder = folder;
        this.disk = disk;
        this.locks = locks;
        this.thread = thread;
        this.neededHashes = neededHashes;
    }

    /** Call it as a run begins. No Cabinet cleans the copy away while this one is open. */
    public void keep(Path jar, String hash) {
        thread.run("keep a copy of the plugin for its replays in " + folder, () -> {
            if (HASH.matcher(hash).matches() && !pin(hash)) {
                disk.replace(file(hash), out -> copyChecked(jar, hash, out));
            }
        });
    }

    /** No Cabinet cleans a copy that was found away while this one is open. */
    public CompletableFuture<Optional<Path>> find(String hash) {
        return thread.ask("look for a plugin in " + folder, Optional.empty(), () -> {
            boolean kept = HASH.matcher(hash).matches() && Files.exists(file(hash)) && pin(hash);
            return kept ? Optional.of(file(hash)) : Optional.empty();
        });
    }

    /** Removes the copies that nothing needs. {@link Store#prepare} does this by itself. */
    void clean() {
        thread.run("remove unused plugins from " + folder, () -> {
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

    private void retainUnneeded(Set<String> hashes) {
        if (!hashes.isEmpty()) {
            neededHashes.get().ifPresentOrElse(hashes::removeAll, hashes::clear);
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
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(jar), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(out);
            if (!HexFormat.of().formatHex(in.getMessageDigest().digest()).equals(hash)) {
                throw new IOException(jar + " has changed");
            }
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256.", e);
        }
    }
}
