package cabinet.runtime.draw;

import cabinet.api.Canvas;
import cabinet.api.Option;

/** The half of {@link Canvas} that does not draw: what a frame may ask about its run and its player. */
public interface View {
    /** For drawing that belongs to no run, such as the host's own screens. */
    View NONE = new NoView();

    /** See {@link Canvas#showKeys}. */
    void showKeys(String label, Enum<?>... actions);

    /** See {@link Canvas#keyLabel}. */
    String keyLabel(Enum<?> action, int seat);

    /** See {@link Canvas#secondsSince}. */
    double secondsSince(long tick);

    /** See {@link Canvas#blend}. */
    double blend();

    /** See {@link Canvas#clockMillis}. */
    long clockMillis();

    /** See {@link Canvas#get}. */
    <T> T get(Option<T> option);

    /** See {@link Canvas#progress}. */
    double progress(String topic);

    /** See {@link Canvas#reducedMotion}. */
    boolean reducedMotion();

    /** See {@link Canvas#colorBlind}. */
    boolean colorBlind();
}
