package cabinet.host.settings;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.files.Disk;
import cabinet.host.files.DiskThread;
import cabinet.host.files.ExplainedException;
import cabinet.host.files.Home;
import cabinet.host.files.Locks;
import cabinet.host.files.Problems;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Holds the settings in memory, and repeats each change on the file as it then stands, so that others' edits survive. */
@Singleton
final class SettingsFile {
    private static final int MOST_TOLD = 5;
    private static final String OPENING = """
            # Cabinet's settings. Edit them freely: your comments stay, and what is left out has its default.
            # General settings, such as master_volume = 80, go above the first [heading].
            """;

    private final Path file;
    private final Disk disk;
    private final Locks locks;
    private final DiskThread thread;
    private final Problems problems;
    private final List<UnaryOperator<SettingsText>> unsaved = new ArrayList<>();
    private final Set<String> told = new HashSet<>();
    private final SettingsText original;
    private volatile SettingsText current;

    @Inject
    SettingsFile(Home home, Disk disk, Locks locks, DiskThread thread, Problems problems) {
        file = home.settings();
        this.disk = disk;
        this.locks = locks;
        this.thread = thread;
        this.problems = problems;
        String text = "";
        try {
            text = read().text();
        } catch (IOException e) {
            problems.failed(message("settings.not_read", file), e);
        }
        original = new SettingsText(text);
        current = original;
        thread.beforeClosing(this::flush);
        original.mistakes().forEach(this::report);
    }

    SettingsText text() {
        return current;
    }

    /** Tells of a mistake once, by the line on which the player left it. */
    void report(SettingsText.Setting setting, String sentence) {
        report(Objects.requireNonNullElse(original.get(setting.name()), setting).line(), sentence);
    }

    private synchronized void report(int line, String sentence) {
        if (told.size() <= MOST_TOLD && told.add(line + sentence)) {
            problems.tell(message(
                    told.size() <= MOST_TOLD ? "settings.mistake" : "settings.last_mistake", file, line, sentence));
        }
    }

    synchronized void change(UnaryOperator<SettingsText> edit) {
        SettingsText changed = edit.apply(current);
        if (!changed.text().equals(current.text())) {
            current = changed;
            unsaved.add(edit);
            flush();
        }
    }

    /** Changes that could not be saved stay for the next time. */
    private void flush() {
        thread.run("settings.not_saved", file, () -> {
            List<UnaryOperator<SettingsText>> edits;
            synchronized (this) {
                edits = List.copyOf(unsaved);
            }
            if (!edits.isEmpty()) {
                save(edits);
                synchronized (this) {
                    unsaved.subList(0, edits.size()).clear();
                }
            }
        });
    }

    private void save(List<UnaryOperator<SettingsText>> edits) throws IOException {
        try (Locks.Held lock = locks.alone("settings")) {
            SavedText saved = read();
            SettingsText text = new SettingsText(saved.text());
            for (UnaryOperator<SettingsText> edit : edits) {
                text = edit.apply(text);
            }
            byte[] bytes = saved.encode(text.text());
            if (bytes.length > SavedText.MOST_BYTES) {
                throw new ExplainedException(message("settings.would_be_too_large"));
            }
            // A rename would replace a link, and would not ask whether the file is write-protected.
            boolean exists = Files.exists(file);
            if (exists && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            disk.replace(exists ? file.toRealPath() : file, bytes);
        }
    }

    private SavedText read() throws IOException {
        return Files.exists(file) ? SavedText.read(file) : SavedText.fresh(OPENING);
    }
}
