package cabinet.host.cli;

import cabinet.api.Outcome;
import cabinet.host.files.Home;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginFile;
import cabinet.host.plugins.PluginLibrary;
import cabinet.host.plugins.PluginSnapshot;
import cabinet.host.saves.KeptJars;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.ReplayException;
import cabinet.runtime.journal.State;
import cabinet.runtime.remote.Command;
import cabinet.runtime.remote.Frame;
import cabinet.runtime.remote.Runner;
import cabinet.runtime.remote.Runners;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.Ids;
import cabinet.runtime.text.PlainText;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plays replays again: on the installed jar and, failing that, on the jar that recorded them. */
public final class Verifier implements AutoCloseable {
    /** How soon a replay that has gone astray is given up. */
    private static final long STRETCH_NANOS = 200_000_000;

    private final PluginLibrary library;
    private final Runners runners;
    private final Home home;
    private final KeptJars jars;
    private @Nullable Runner runner;
    private String loaded = "";

    @Inject
    Verifier(PluginLibrary library, Runners runners, Home home, KeptJars jars) {
        this.library = library;
        this.runners = runners;
        this.home = home;
        this.jars = jars;
    }

    /**
     * Returns the final state.
     *
     * @param note told, in words that read on from the file's name, if the installed jar would not do
     * @throws ReplayException saying what differs
     */
    public State verify(Replay replay, Consumer<String> note) throws ReplayException {
        Header header = replay.header();
        PluginSnapshot plugins = library.scanFor(header.game());
        InstalledGame installed = plugins.find(header.game()).orElse(null);
        String problem;
        try {
            return playOn(installed != null ? installed : plugins.game(header.game()), replay);
        } catch (BadInputException notInstalled) {
            problem = "its game is not installed. " + notInstalled.getMessage();
        } catch (GameFailure notLoadable) {
            problem = notLoadable.reason();
        } catch (ReplayException differs) {
            problem = String.valueOf(differs.getMessage());
        }
        if (installed != null && installed.jarHash().equals(header.jarHash())) {
            throw new ReplayException("does not verify on the very jar that recorded it: " + problem);
        }
        try {
            Optional<InstalledGame> original = original(header, plugins);
            if (original.isPresent()) {
                State state = playOn(original.get(), replay);
                note.accept("verifies only on the kept copy of the jar that recorded it, because " + problem);
                return state;
            }
        } catch (ReplayException | GameFailure e) {
            throw new ReplayException(
                    "does not verify: " + problem + "\nNor does it on the jar that recorded it: " + e.getMessage());
        }
        throw new ReplayException(
                "does not verify: " + problem + "\nThere is no copy here of the jar that recorded it.");
    }

    private Optional<InstalledGame> original(Header header, PluginSnapshot plugins) {
        boolean switchedOff =
                gameOfThatJar(plugins.inState(PluginFile.State.OFF), header).isPresent();
        return switchedOff
                ? Optional.empty()
                : gameOfThatJar(plugins.files(), header)
                        .or(() -> jars.find(header.jarHash())
                                .join()
                                .map(jar -> library.kept(jar, header.jarHash(), header.game())));
    }

    private static Optional<InstalledGame> gameOfThatJar(List<PluginFile> files, Header header) {
        return files.stream()
                .flatMap(file -> file.games().stream())
                .filter(game -> game.jarHash().equals(header.jarHash())
                        && game.info().id().equals(header.game()))
                .findFirst();
    }

    private State playOn(InstalledGame game, Replay replay) throws ReplayException {
        String name = game.info().title() + " " + game.version();
        if (game.info().rulesVersion() != replay.header().rulesVersion()) {
            throw new ReplayException(
                    "it was played by rules version " + replay.header().rulesVersion() + ", and " + name
                            + " has rules version " + game.info().rulesVersion() + ".");
        }
        Frame frame;
        try {
            frame = simulate(game, replay.journal());
        } catch (GameFailure failure) {
            close();
            throw new ReplayException(
                    (failure.about(name + " (" + game.file() + ")") + "\n" + failure.trace()).stripTrailing());
        }
        if (frame.divergedAt() >= 0) {
            int rate = replay.header().tickRate();
            throw new ReplayException(name + " plays it differently: it agrees up to tick "
                    + Math.max(0, frame.divergedAt() - 1) / rate * rate + ", and differs by tick " + frame.divergedAt()
                    + ".");
        } else if (!frame.state().agreesWith(replay.seal())) {
            throw new ReplayException(name + " ends it differently, at tick " + frame.ticks() + ": "
                    + differences(replay.seal(), frame.state()) + ".");
        }
        return frame.state();
    }

    private Frame simulate(InstalledGame game, Journal journal) {
        String id = game.info().id();
        if (runner == null || !loaded.equals(game.jarHash() + id)) {
            close();
            runner = runners.take();
            loaded = game.jarHash() + id;
        }
        Runner chosen = runner;
        Frame frame =
                chosen.send(new Command.Open(game.jar(), home.gameCache(id), journal, true), Command.Simple.REPORT);
        while (!frame.finished() && frame.divergedAt() < 0 && frame.ticks() < journal.ticks()) {
            frame = chosen.send(new Command.Seek(journal.ticks(), false, STRETCH_NANOS), Command.Simple.REPORT);
        }
        return frame;
    }

    private static String differences(State seal, State now) {
        Map<String, Object> found = values(now);
        String named = values(seal).entrySet().stream()
                .filter(recorded -> !recorded.getValue().equals(found.get(recorded.getKey())))
                .limit(5)
                .map(recorded -> recorded.getKey() + " is " + shown(found.getOrDefault(recorded.getKey(), "missing"))
                        + " where the replay has " + shown(recorded.getValue()))
                .collect(Collectors.joining("; "));
        return named.isEmpty() ? "the state has another fingerprint" : named;
    }

    private static Map<String, Object> values(State state) {
        Map<String, Object> values = new LinkedHashMap<>();
        Outcome outcome = state.outcome();
        values.put("the last tick", state.ticks());
        values.put("the outcome", outcome == null ? "none" : Ids.of(outcome));
        values.put("the score", state.score());
        values.put("the number of stars", state.stars());
        values.put("assisted", state.assisted());
        state.facts().forEach(fact -> values.put("fact " + shown(fact.id()), fact.value()));
        return values;
    }

    private static String shown(Object value) {
        return PlainText.line(value.toString(), 60);
    }

    @Override
    public void close() {
        if (runner != null) {
            runner.close();
            runner = null;
        }
    }
}
