package cabinet.host.author.dev;

import cabinet.host.plugins.InstalledGame;
import cabinet.runtime.protocol.Runner;

/** What came of a save. */
public sealed interface Build permits Build.Ready, Problem {
    /**
     * @param runner has described the game and is warm with it; whoever takes the build closes it
     * @param startedNanos when the save was noticed
     */
    record Ready(InstalledGame game, Runner runner, long startedNanos) implements Build {}
}
