package cabinet.host.session;

import cabinet.runtime.failure.GameFailure;

/** Why a run cannot go on. */
public sealed interface RunFailure {
    /** The game refused the set-up, or failed before it had reached the journal's end. Nothing saved has changed. */
    record AtStart(GameFailure cause) implements RunFailure {}

    /** By this tick the game plays the journal differently from how it was written. Nothing saved has changed. */
    record Diverged(long tick) implements RunFailure {}

    record InPlay(GameFailure cause) implements RunFailure {}
}
