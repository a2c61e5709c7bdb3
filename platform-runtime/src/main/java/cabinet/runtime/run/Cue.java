package cabinet.runtime.run;

/** Something that a game asked the host to do once. */
public sealed interface Cue {
    /** @param sound a {@link cabinet.runtime.assets.Samples#id} */
    record Play(int sound, double volume, double pitch) implements Cue {}

    /** @param strength from 0 to 1 */
    record Rumble(int seat, double strength, double seconds) implements Cue {}

    /** A message for the player. */
    record Tell(String message) implements Cue {}

    /** Text for the clipboard. */
    record Copy(String text) implements Cue {}
}
