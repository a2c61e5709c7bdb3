package cabinet.host.cli;

import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginLibrary;
import cabinet.host.records.Records;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** Brings the installed games to the records, which need their declarations, and their code to verify copied replays. */
public record RecordsUpdater(Records records, PluginLibrary library, Provider<Verifier> verifiers) {
    @Inject
    public RecordsUpdater {}

    /** Call it before the records are first asked anything. */
    public void followInstalledGames() {
        records.follow(() ->
                library.snapshot().games().stream().map(InstalledGame::info).toList());
    }

    /** Completes with the number of replays that joined the records. */
    public CompletableFuture<Integer> importCopies(Predicate<String> ofGame) {
        Verifier verifier = verifiers.get();
        return records.importCopies(
                        ofGame,
                        replay -> verifier.verify(replay, note -> {}),
                        work -> new Thread(work, "copied replays").start())
                .whenComplete((added, failure) -> verifier.close());
    }

    /** Waits until the records of one game are up to date. */
    void update(String game) {
        library.scanFor(game);
        followInstalledGames();
        importCopies(game::equals).join();
    }
}
