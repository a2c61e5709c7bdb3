package cabinet.runtime.failure;

/** A kind of call into plugin code, and the seconds that one may take. */
public enum PluginCall {
    DESCRIBE(10),
    START(10),
    STATIC_INITIALISER(10),
    CONSTRUCTOR(10),
    UPDATE(5),
    COLLIDE(5),
    RENDER(5),
    REPORT(5),
    WORK(Integer.MAX_VALUE),
    TOOL(Integer.MAX_VALUE),
    /** Outside plugin code. */
    PLATFORM(Integer.MAX_VALUE);

    private final int seconds;

    PluginCall(int seconds) {
        this.seconds = seconds;
    }

    public int seconds() {
        return seconds;
    }
}
