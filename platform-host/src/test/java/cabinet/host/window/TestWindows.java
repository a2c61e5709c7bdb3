package cabinet.host.window;

import org.junit.jupiter.api.Assumptions;

/** Opens real windows for tests. */
public final class TestWindows {
    private TestWindows() {}

    /** Skips the test where there is no OpenGL without a display, or fails it with {@code CI=true}. */
    public static Window offscreen(int width, int height) {
        try {
            return SdlWindow.offscreen(width, height);
        } catch (WindowUnavailableException e) {
            if ("true".equals(System.getenv("CI"))) {
                throw new AssertionError(e.getMessage(), e);
            }
            return Assumptions.abort(e.getMessage());
        }
    }
}
