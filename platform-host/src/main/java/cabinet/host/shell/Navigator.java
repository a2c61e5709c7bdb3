package cabinet.host.shell;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stack of screens. The one on top gets the input, and when the last has closed the program ends. */
@Singleton
public final class Navigator {
    private final List<Screen> stack = new ArrayList<>();
    private @Nullable Screen entered;
    private boolean windowFocused = true;

    @Inject
    Navigator() {}

    public @Nullable Screen top() {
        return stack.isEmpty() ? null : stack.get(stack.size() - 1);
    }

    /** A window that has never had the focus, as under a bare X server, counts as having it. */
    boolean isWindowFocused() {
        return windowFocused;
    }

    void setWindowFocused(boolean focused) {
        windowFocused = focused;
    }

    public boolean isOpen(Screen screen) {
        return stack.contains(screen);
    }

    /** The top screen and those that show through it, the lowest first. */
    public List<Screen> visible() {
        int first = stack.size() - 1;
        while (first > 0 && stack.get(first).isOverlay()) {
            first--;
        }
        return List.copyOf(stack.subList(Math.max(0, first), stack.size()));
    }

    public void open(Screen screen) {
        stack.add(screen);
        settle();
    }

    /** Closes it with all that lies over it. */
    public void close(Screen screen) {
        if (isOpen(screen)) {
            keep(stack.indexOf(screen));
            settle();
        }
    }

    /** Closes all that lies over it. */
    public void returnTo(Screen screen) {
        if (isOpen(screen)) {
            keep(stack.indexOf(screen) + 1);
            settle();
        }
    }

    /** Like {@link #close} and {@link #open}, but the screen beneath never comes to the top. */
    public void replace(Screen screen, Screen next) {
        if (isOpen(screen)) {
            keep(stack.indexOf(screen));
        }
        open(next);
    }

    /** Closes all but the lowest screen. */
    public void goHome() {
        keep(1);
        settle();
    }

    /** Opens a screen straight over the lowest. */
    public void openFromHome(Screen screen) {
        keep(1);
        open(screen);
    }

    public void quit() {
        keep(0);
    }

    private void keep(int screens) {
        while (stack.size() > screens) {
            stack.remove(stack.size() - 1).closed();
        }
    }

    private void settle() {
        Screen top = top();
        Screen before = entered;
        entered = top;
        if (top != null && !top.equals(before)) {
            if (before != null && isOpen(before)) {
                before.covered();
            }
            top.entered();
        }
    }
}
