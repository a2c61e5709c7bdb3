package cabinet.host.window;

import static cabinet.runtime.text.Messages.message;

import org.lwjgl.system.Platform;

/** No window or no OpenGL 3.3 is to be had. The message is for the player: it says which, and what to install. */
public final class WindowUnavailableException extends Exception {
    private static final long serialVersionUID = 1;

    private WindowUnavailableException(String problemKey, String adviceKey, String detail) {
        super(String.join(
                        " ",
                        message(problemKey),
                        message(adviceKey),
                        detail.isBlank() ? "" : message("window.detail", detail.strip()))
                .strip());
    }

    static WindowUnavailableException noDisplay(Platform system, String detail) {
        return new WindowUnavailableException("window.no_display", "window.no_display." + keyOf(system), detail);
    }

    static WindowUnavailableException noOpenGl(Platform system, boolean offscreen, String detail) {
        return new WindowUnavailableException(
                offscreen ? "window.no_opengl_offscreen" : "window.no_opengl",
                "window.no_opengl." + (offscreen && system == Platform.LINUX ? "egl" : keyOf(system)),
                detail);
    }

    static WindowUnavailableException noLibrary(LinkageError cause) {
        var failure = new WindowUnavailableException(
                "window.no_library", "window.no_library.advice", String.valueOf(cause.getMessage()));
        failure.initCause(cause);
        return failure;
    }

    private static String keyOf(Platform system) {
        return switch (system) {
            case WINDOWS -> "windows";
            case MACOSX -> "macos";
            default -> "linux";
        };
    }
}
