package cabinet.host.cli;

import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginLibrary;
import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.process.Runners;
import cabinet.runtime.protocol.Runner;
import jakarta.inject.Inject;
import java.util.Locale;
import java.util.function.Function;

/** The installed games, for a command that waits for one. */
public record Games(PluginLibrary library, Runners runners) {
    @Inject
    public Games {}

    /** The game that the user named; see {@link PluginSnapshot#game}. */
    public InstalledGame named(String id) {
        return library.scanFor(id.toLowerCase(Locale.ROOT)).game(id);
    }

    /** Lends a fresh runner for some work on a game. A failure comes out with the game's name and file in its reason. */
    <T> T withRunner(InstalledGame game, Function<Runner, T> work) {
        try (Runner runner = runners.take()) {
            return work.apply(runner);
        } catch (GameFailure failure) {
            throw failure.of(game.info().title() + " (" + game.file() + ")");
        }
    }
}
