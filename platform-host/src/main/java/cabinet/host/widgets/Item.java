package cabinet.host.widgets;

import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Something on a screen that can take the focus or a click. A screen declares its items anew as it draws each frame. */
public final class Item {
    final String id;
    final Box box;
    final Box clip;
    String group = "";
    boolean takesFocus = true;

    @Nullable
    Runnable accept;

    @Nullable
    Runnable click;

    @Nullable
    Runnable reached;

    @Nullable
    Runnable delete;

    @Nullable
    IntConsumer adjust;

    @Nullable
    DoubleConsumer drag;

    Item(String id, Box box, Box clip) {
        this.id = id;
        this.box = box;
        this.clip = clip;
    }

    /** Arrow keys stay within a group where they can, and come back to the item that they left it from. */
    public Item group(String name) {
        group = name;
        return this;
    }

    public Item pointerOnly() {
        takesFocus = false;
        return this;
    }

    /** Enter or a click. */
    public Item onAccept(Runnable action) {
        accept = action;
        return this;
    }

    /** A click, where that should differ from Enter. */
    public Item onClick(Runnable action) {
        click = action;
        return this;
    }

    /** The focus arrived by key or pad; a passing pointer does not count. */
    public Item onReached(Runnable action) {
        reached = action;
        return this;
    }

    public Item onDelete(Runnable action) {
        delete = action;
        return this;
    }

    /** Left and right, as a number of steps, in place of moving the focus. */
    public Item onAdjust(IntConsumer action) {
        adjust = action;
        return this;
    }

    /** Pressing and dragging, as a fraction of the item's width. */
    public Item onDrag(DoubleConsumer action) {
        drag = action;
        return this;
    }

    boolean isUnder(double x, double y) {
        return box.contains(x, y) && clip.contains(x, y);
    }

    boolean isVisible() {
        return clip.contains(box.centerX(), box.centerY());
    }
}
