package cabinet.runtime.run;

import static java.util.Objects.requireNonNull;

import cabinet.runtime.assets.JarAssets;
import cabinet.runtime.catalog.DeclaredGame;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.text.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** A game with what outlives each run of it: decoded assets, and whatever its background work keeps. */
public final class LoadedGame {
    private final DeclaredGame declared;
    private final JarAssets assets;
    private final Path cacheFolder;
    private final CallTracker calls;
    private final WorkThreads workThreads = new WorkThreads();
    private final Map<Locale, Texts> texts = new HashMap<>();

    private final Map<Class<?>, AtomicReference<Object>> kept = new ConcurrentHashMap<>();

    public LoadedGame(DeclaredGame declared, Path cacheFolder, CallTracker calls) {
        this.declared = declared;
        this.assets = new JarAssets(
                requireNonNull(declared.type().getClassLoader()),
                declared.info().pixelArt());
        this.cacheFolder = cacheFolder;
        this.calls = calls;
    }

    public DeclaredGame declared() {
        return declared;
    }

    public GameInfo info() {
        return declared.info();
    }

    public JarAssets assets() {
        return assets;
    }

    Texts texts(Locale language) {
        return texts.computeIfAbsent(
                language,
                unused -> new Texts(language, tag -> {
                    String path = declared.textFiles().get(tag);
                    return path == null ? Map.of() : assets.properties(path);
                }));
    }

    WorkThreads workThreads() {
        return workThreads;
    }

    CallTracker calls() {
        return calls;
    }

    /** See {@link Workshop#keep}. A slow maker holds up only those who want the same type. */
    public <T> T keep(Class<T> type, Supplier<? extends T> maker) {
        AtomicReference<Object> slot = kept.computeIfAbsent(type, key -> new AtomicReference<>());
        synchronized (slot) {
            if (slot.get() == null) {
                slot.set(maker.get());
            }
            return requireNonNull(type.cast(slot.get()));
        }
    }

    public Path cacheFolder() {
        try {
            return Files.createDirectories(cacheFolder);
        } catch (IOException readOnly) {
            return cacheFolder;
        }
    }
}
