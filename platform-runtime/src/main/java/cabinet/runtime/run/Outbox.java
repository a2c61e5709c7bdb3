package cabinet.runtime.run;

import java.util.ArrayList;
import java.util.List;

/** Cues on their way to the host. */
final class Outbox {
    /** More than this between two frames could not be told apart, and only a runaway game sends them. */
    private static final int MOST_WAITING = 64;

    private final List<Cue> cues = new ArrayList<>();
    private Level level = Level.NOTHING;
    private boolean copied;

    /** What gets out. */
    enum Level {
        NOTHING,
        /** A replay may be heard, but must not touch the clipboard or the pad. */
        SOUND,
        EVERYTHING
    }

    void setLevel(Level newLevel) {
        level = newLevel;
    }

    void add(Cue cue) {
        if (level == Level.NOTHING || (level == Level.SOUND && !(cue instanceof Cue.Play))) {
            return;
        }
        if (cue instanceof Cue.Copy) {
            if (copied) {
                cues.removeIf(Cue.Copy.class::isInstance);
            }
            copied = true;
            cues.add(cue);
        } else if (cues.size() < (cue instanceof Cue.Tell ? 2 * MOST_WAITING : MOST_WAITING)) {
            cues.add(cue);
        }
    }

    List<Cue> take() {
        List<Cue> taken = List.copyOf(cues);
        cues.clear();
        copied = false;
        return taken;
    }
}
