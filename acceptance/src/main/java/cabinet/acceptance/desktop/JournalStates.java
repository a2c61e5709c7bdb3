package cabinet.acceptance.desktop;

import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.ReplayException;
import cabinet.runtime.process.Runners;
import cabinet.runtime.protocol.Command;
import cabinet.runtime.protocol.Runner;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Works out the state of a run in progress by playing its journal here. The window's frames carry no facts, and a test
 * that had them added would not take the players' path.
 */
final class JournalStates implements AutoCloseable {
    /** Held, since Java forgets the level of a logger that nobody holds. */
    private static final Logger PF4J = Logger.getLogger("org.pf4j");

    private final Path cacheFolder;
    private final Map<String, Runner> runners = new HashMap<>();

    JournalStates(Path cacheFolder) {
        this.cacheFolder = cacheFolder;
        PF4J.setLevel(Level.WARNING);
    }

    /** The state line at the end of an unsealed journal. */
    String stateOf(String jar, byte[] file) throws ReplayException {
        Journal journal = JournalFile.readBeginning(file);
        return runners.computeIfAbsent(
                        jar + " " + journal.header().game(),
                        key -> Runners.inProcess().take())
                .send(
                        new Command.Open(Path.of(jar), cacheFolder, journal, true),
                        new Command.Seek(journal.ticks()),
                        Command.Simple.REPORT)
                .state()
                .toJson(journal.header());
    }

    @Override
    public void close() {
        runners.values().forEach(Runner::close);
    }
}
