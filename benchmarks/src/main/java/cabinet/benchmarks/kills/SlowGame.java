package cabinet.benchmarks.kills;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cabinet.api.Canvas;
import cabinet.api.Catalog;
import cabinet.api.Effects;
import cabinet.api.Game;
import cabinet.api.GamePlugin;
import cabinet.api.Input;
import cabinet.api.Option;
import cabinet.api.Outcome;
import cabinet.api.Setup;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;

/** Ends after a set number of ticks, and is slow enough for a kill to meet it as it catches up or finishes. */
public final class SlowGame implements Game {
    static final String ID = "slow";
    static final Option<Integer> LENGTH = Option.range("length", "Ticks", 1, 1000, 150);
    static final Option<Integer> RUN =
            Option.range("run", "Number of the run", 0, Integer.MAX_VALUE, 0).handling();
    private static final long TICK_NANOS = 4_000_000;

    private final Setup setup;
    private final Effects effects;
    private int ticks;

    /** Lists the game. */
    public static final class Plugin implements GamePlugin {
        @Override
        public void describe(Catalog catalog) {
            catalog.add(ID, "Slow", SlowGame.class).option(LENGTH).option(RUN);
        }
    }

    @Inject
    SlowGame(Setup setup, Effects effects) {
        this.setup = setup;
        this.effects = effects;
    }

    /** Its score is the number of its run, which it also remembers under "last". */
    @Override
    public void update(Input input) {
        LockSupport.parkNanos(TICK_NANOS);
        if (++ticks == setup.get(LENGTH)) {
            effects.score(setup.get(RUN));
            effects.remember("last", Long.toString(setup.get(RUN)));
            effects.finish(Outcome.WON);
        }
    }

    @Override
    public void render(Canvas canvas) {}

    static Path writeJar(Path file) throws IOException {
        Manifest manifest = new Manifest();
        Map.of("Manifest-Version", "1.0", "Plugin-Id", ID, "Plugin-Version", "1")
                .forEach(manifest.getMainAttributes()::putValue);
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
            jar.putNextEntry(new ZipEntry("META-INF/extensions.idx"));
            jar.write(Plugin.class.getName().getBytes(UTF_8));
            for (Class<?> type : List.of(SlowGame.class, Plugin.class)) {
                String name = type.getName().replace('.', '/') + ".class";
                jar.putNextEntry(new ZipEntry(name));
                try (InputStream in = requireNonNull(type.getResourceAsStream("/" + name))) {
                    in.transferTo(jar);
                }
            }
        }
        return file;
    }
}
