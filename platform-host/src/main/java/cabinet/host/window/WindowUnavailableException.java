package cabinet.host.window;

import org.lwjgl.system.Platform;

/** No window or no OpenGL 3.3 is to be had. The message is for the player: it says which, and what to install. */
public final class WindowUnavailableException extends Exception {
    private static final long serialVersionUID = 1;

    private WindowUnavailableException(String problem, String detail, String advice) {
        super(problem + (detail.isBlank() ? "" : " (" + detail.strip() + ")") + ". " + advice);
    }

    static WindowUnavailableException noDisplay(Platform system, String detail) {
        String advice = switch (system) {
            case WINDOWS -> "Start Cabinet from a desktop session, not from a service or a remote shell.";
            case MACOSX ->
                "Start Cabinet from a desktop session with its script, or give Java the option"
                        + " -XstartOnFirstThread.";
            default ->
                "Start Cabinet from a desktop session, where DISPLAY or WAYLAND_DISPLAY is set. On a server,"
                        + " install xvfb and use xvfb-run.";
        };
        return new WindowUnavailableException(
                "Cannot open a window: there is no display",
                detail,
                advice + " The commands list, run and verify need no display.");
    }

    static WindowUnavailableException noOpenGl(Platform system, boolean offscreen, String detail) {
        String advice = switch (system) {
            case WINDOWS ->
                "Install the newest driver from the maker of your graphics card. On Arm, install the OpenGL"
                        + " compatibility pack from the Microsoft Store.";
            case MACOSX -> "Install the newest macOS update. A virtual machine needs 3D acceleration.";
            default ->
                "Install your graphics card's driver or Mesa (on Debian and Ubuntu: sudo apt install "
                        + (offscreen ? "libegl1 libegl-mesa0" : "libgl1 libglx-mesa0")
                        + " libgl1-mesa-dri; on Fedora: sudo dnf install "
                        + (offscreen ? "mesa-libEGL" : "mesa-libGL")
                        + " mesa-dri-drivers).";
        };
        String task = offscreen ? "Cannot draw offscreen" : "Cannot open a window";
        return new WindowUnavailableException(task + ": OpenGL 3.3 is not available", detail, advice);
    }

    static WindowUnavailableException noLibrary(LinkageError cause) {
        var failure = new WindowUnavailableException(
                "Cannot load the window library",
                String.valueOf(cause.getMessage()),
                "Cabinet needs a 64-bit Java on Windows, macOS or Linux with glibc 2.28 or newer, and a temporary folder"
                        + " that programs may run from.");
        failure.initCause(cause);
        return failure;
    }
}
