package cabinet.host.saves;

import static cabinet.runtime.text.Messages.message;
import static java.util.Objects.requireNonNull;

import cabinet.host.files.Disk;
import cabinet.host.files.DiskThread;
import cabinet.host.files.Home;
import cabinet.host.files.Locks;
import cabinet.host.files.Problems;
import cabinet.runtime.catalog.ModeInfo;
import cabinet.runtime.journal.Header;
import cabinet.runtime.run.Cue;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The save slots of every game. A run writes only over what it found in its slot or wrote there itself, so an old run
 * never replaces newer progress. No method waits for the disk, and calls take effect in order.
 */
@Singleton
public final class SaveSlots {
    private final Home home;
    private final Disk disk;
    private final Locks locks;
    private final DiskThread thread;
    private final Problems problems;

    /** The latest save of each run, so that a game which saves faster than the disk builds up no queue. */
    private final Map<Header, Cue.Save> queued = new ConcurrentHashMap<>();

    /** What the disk has refused so far. It stands in for the files. Only the disk thread touches it. */
    private final Map<Path, Slot> unwritten = new HashMap<>();

    @Inject
    SaveSlots(Home home, Disk disk, Locks locks, DiskThread thread, Problems problems) {
        this.home = home;
        this.disk = disk;
        this.locks = locks;
        this.thread = thread;
        this.problems = problems;
        thread.beforeClosing(() -> thread.run("saves.slot_not_saved", home.data(), this::flush));
    }

    /** Slot 1 first. */
    public CompletableFuture<List<Slot>> list(String game, ModeInfo mode) {
        return thread.ask(
                "saves.slots_not_read",
                game,
                List.of(),
                () -> IntStream.rangeClosed(1, mode.saveSlots())
                        .mapToObj(number -> read(home.saveSlot(game, mode.id(), number)))
                        .toList());
    }

    /** The header of a new run in a slot, with what that slot now holds. */
    public CompletableFuture<Header> load(Header run, int number) {
        return thread.ask(
                "saves.slots_not_read",
                run.game(),
                run,
                () -> run.inSlot(
                        number,
                        read(home.saveSlot(run.game(), run.mode(), number)).values()));
    }

    /** Tells the player now if the run will not be able to save. */
    public void check(Header run) {
        thread.run("saves.slots_not_read", run.game(), () -> mayWrite(run, read(fileOf(run))));
    }

    public void write(Header run, Cue.Save save) {
        if (queued.put(run, save) == null) {
            thread.run("saves.slot_not_saved", home.data(), () -> replace(run, requireNonNull(queued.remove(run))));
        }
    }

    @SuppressWarnings("try") // The lock is only held.
    private void replace(Header run, Cue.Save save) throws IOException {
        try (Locks.Held lock = locks.alone("save slots")) {
            Slot old = read(fileOf(run));
            if (mayWrite(run, old)) {
                String label = save.label().isEmpty() ? old.label() : save.label();
                unwritten.put(
                        fileOf(run),
                        new Slot(
                                Slot.Status.USED,
                                label,
                                System.currentTimeMillis(),
                                run.startedAt(),
                                run.seed(),
                                save.values()));
                flush();
            }
        }
    }

    private boolean mayWrite(Header run, Slot slot) {
        if (!slot.belongsTo(run)) {
            problems.tell(message(
                    slot.status() == Slot.Status.UNREADABLE ? "saves.slot_unreadable" : "saves.slot_changed",
                    run.slot(),
                    fileOf(run)));
        }
        return slot.belongsTo(run);
    }

    private void flush() throws IOException {
        for (Map.Entry<Path, Slot> slot : Map.copyOf(unwritten).entrySet()) {
            disk.replace(slot.getKey(), slot.getValue().bytes());
            unwritten.remove(slot.getKey());
        }
    }

    /** The file is only renamed, so that a slot erased by mistake can be had back until the next time. */
    public void erase(String game, String mode, int number) {
        Path file = home.saveSlot(game, mode, number);
        thread.run("saves.slot_not_erased", file, () -> {
            unwritten.remove(file);
            if (Files.exists(file)) {
                Files.move(file, file.resolveSibling(Disk.name(file) + ".erased"), StandardCopyOption.REPLACE_EXISTING);
            }
        });
    }

    private Slot read(Path file) {
        Slot slot = unwritten.get(file);
        return slot != null ? slot : Slot.read(file);
    }

    private Path fileOf(Header run) {
        return home.saveSlot(run.game(), run.mode(), run.slot());
    }
}
