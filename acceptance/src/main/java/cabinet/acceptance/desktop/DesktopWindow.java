package cabinet.acceptance.desktop;

import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One window, as the window manager and the mouse see it. Positions count from its top left corner. */
public final class DesktopWindow {
    private final Desktop desktop;
    private final String id;

    DesktopWindow(Desktop desktop, String id) {
        this.desktop = desktop;
        this.id = id;
    }

    public Picture picture() {
        Map<String, Integer> place = desktop.xdotool("getwindowgeometry --shell " + id)
                .lines()
                .map(line -> line.split("="))
                .collect(Collectors.toMap(pair -> pair[0], pair -> Integer.valueOf(pair[1])));
        return desktop.picture()
                .crop(
                        place.getOrDefault("X", 0),
                        place.getOrDefault("Y", 0),
                        place.getOrDefault("WIDTH", 0),
                        place.getOrDefault("HEIGHT", 0));
    }

    public Picture awaitPicture(String what, Predicate<Picture> test) {
        return Await.until(what, this::picture, test);
    }

    public void point(int x, int y) {
        desktop.xdotool("mousemove --window " + id + " " + x + " " + y);
    }

    /** Button 1 is the left, 3 the right; 4 and 5 turn the wheel. */
    public void click(int x, int y, int button) {
        desktop.xdotool("mousemove --window " + id + " " + x + " " + y + " click --delay 0 " + button);
    }

    /** Resizes it and moves it to the screen's corner, so that all of it stays in view. */
    public void resize(int width, int height) {
        desktop.xdotool("windowmove " + id + " 0 0 windowsize " + id + " " + width + " " + height);
    }

    public void minimise() {
        desktop.xdotool("windowminimize --sync " + id);
    }

    /** Restores it, raises it and gives it the keyboard. */
    public void activate() {
        Await.until(
                "the focus",
                () -> desktop.xdotool("windowactivate " + id + " getwindowfocus")
                        .strip(),
                id::equals);
    }

    /** Does what the close button does. */
    public void requestClose() {
        activate();
        desktop.tap("alt+F4");
    }
}
