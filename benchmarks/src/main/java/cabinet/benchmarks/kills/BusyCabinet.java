package cabinet.benchmarks.kills;

import static cabinet.benchmarks.records.MadeUpRuns.GAME;

import cabinet.api.Outcome;
import cabinet.benchmarks.records.MadeUpRuns;
import cabinet.host.files.Home;
import cabinet.host.saves.Store;
import cabinet.host.saves.StoreModule;
import cabinet.host.saves.UnfinishedRuns;
import cabinet.host.settings.Settings;
import cabinet.runtime.journal.Journal;
import com.google.inject.Injector;
import java.nio.file.Path;

/**
 * A process that saves as fast as it can, and prints each thing once the store has said that it is saved. Arguments: the
 * home, the number of its first run, and how many runs to play.
 */
public final class BusyCabinet {
    private BusyCabinet() {}

    public static void main(String[] arguments) {
        long first = Long.parseLong(arguments[1]);
        Injector parts = new StoreModule()
                .createInjector(Home.under(Path.of(arguments[0])), problem -> System.out.println("problem " + problem));
        try (Store store = parts.getInstance(Store.class)) {
            store.prepare();
            System.out.println("ready");
            for (long number = first; number < first + Long.parseLong(arguments[2]); number++) {
                play(parts, store, number);
            }
        }
    }

    private static void play(Injector parts, Store store, long number) {
        Journal journal = parts.getInstance(UnfinishedRuns.class)
                .load(GAME)
                .join()
                .orElseGet(() -> MadeUpRuns.start(number, "timed", 0));
        long run = journal.header().seed();
        parts.getInstance(UnfinishedRuns.class).begin(journal);
        for (int i = 0; i < 3; i++) {
            MadeUpRuns.play(journal);
            parts.getInstance(UnfinishedRuns.class).append(GAME, journal.takeChange());
            // Files are written in order, so any answer shows that the work before it is done.
            parts.getInstance(UnfinishedRuns.class).list().join();
            System.out.println("played " + run + " " + journal.ticks());
        }
        parts.getInstance(Settings.class).setPluginEnabled("plugin" + run, false);
        store.finish(MadeUpRuns.finish(journal, Outcome.WON, run)).join();
        System.out.println("finished " + run);
    }
}
