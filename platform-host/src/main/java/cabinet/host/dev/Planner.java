package cabinet.host.dev;

import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.catalog.RunPlan;

/** The set-up that the author asked for, on whichever version of the game is newest. */
public interface Planner {
    /** @throws BadInputException if that version has no such mode, stage or option */
    RunPlan plan(GameInfo game);
}
