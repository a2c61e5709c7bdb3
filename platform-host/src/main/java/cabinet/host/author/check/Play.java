package cabinet.host.author.check;

import cabinet.api.HostAccess.Scope;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.Kept;
import cabinet.runtime.script.InputScript;
import java.util.Map;

/**
 * The set-up and input of one run.
 *
 * @param runOptions the words of a command line that give this set-up, apart from what is kept
 * @param random false if the author wrote the script, and so needs no copy of it
 */
public record Play(InputScript script, Map<String, String> cosmetics, String runOptions, boolean random, Kept kept) {
    public static Play scripted(InputScript script, RunPlan plan) {
        return new Play(script, plan.values(Scope.COSMETIC, 0), "", false, Kept.NOTHING);
    }

    Play from(Kept earlier) {
        return new Play(script, cosmetics, runOptions, random, earlier);
    }

    Header header() {
        return kept.givenTo(script.header());
    }
}
