package cabinet.host.author.check;

import cabinet.api.HostAccess.Scope;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.journal.Header;
import cabinet.runtime.script.InputScript;
import java.util.Map;

/**
 * The set-up and input of one run.
 *
 * @param runOptions the words of a command line that give this set-up
 * @param random false if the author wrote the script, and so needs no copy of it
 */
public record Play(InputScript script, Map<String, String> cosmetics, String runOptions, boolean random) {
    public static Play scripted(InputScript script, RunPlan plan) {
        return new Play(script, plan.values(Scope.COSMETIC, 0), "", false);
    }

    Header header() {
        return script.header();
    }
}
