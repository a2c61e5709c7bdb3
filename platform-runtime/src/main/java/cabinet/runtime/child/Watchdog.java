package cabinet.runtime.child;

import cabinet.runtime.assets.JarAssets;
import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.failure.PluginCall;
import cabinet.runtime.failure.Reason;
import cabinet.runtime.failure.Reason.Kind;
import cabinet.runtime.protocol.ChildFolder;
import cabinet.runtime.protocol.Link;
import cabinet.runtime.protocol.Message;
import cabinet.runtime.run.CallTracker;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** Watches a child from within, where it can say in which line a game hangs or exits. */
final class Watchdog {
    private static final int LOOKS_A_SECOND = 4;

    private final Link link;
    private final CallTracker calls;
    private final Thread gameThread = Thread.currentThread();
    private volatile boolean busy;

    /** Watches the calling thread. */
    Watchdog(Link link, CallTracker calls, boolean underDebugger) {
        this.link = link;
        this.calls = calls;
        if (!underDebugger) {
            startDaemon("watchdog", this::watch);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::reportExit));
    }

    /** The host holds our standard input open, so its end means that the host is gone, however it went. */
    static void endWithHost(ChildFolder folder) {
        InputStream lifeline = System.in;
        System.setIn(InputStream.nullInputStream());
        startDaemon("lifeline", () -> {
            try {
                lifeline.transferTo(OutputStream.nullOutputStream());
            } catch (IOException broken) {
                // The same as its end.
            }
            folder.remove();
            halt();
        });
    }

    /** Ends this process and any that the game started, without running the game's shutdown hooks. */
    static void halt() {
        try {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private static void startDaemon(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
    }

    void setBusy(boolean answering) {
        busy = answering;
    }

    /** Counts looks and not time, so that a computer waking from sleep does not take its game for hung. */
    private void watch() {
        long lastProgress = -1;
        int stalledLooks = 0;
        try {
            while (true) {
                Thread.sleep(1000 / LOOKS_A_SECOND);
                stalledLooks = calls.progress() != lastProgress ? 0 : stalledLooks + (busy && isDecoding() ? 0 : 1);
                lastProgress = calls.progress();
                PluginCall call = calls.current();
                if (stalledLooks / LOOKS_A_SECOND >= call.seconds()) {
                    giveUp(Kind.HUNG.in(call, call.seconds()), gameThread.getStackTrace());
                } else if (busy) {
                    link.send(new Message.Alive());
                }
            }
        } catch (IOException | InterruptedException hostIsGone) {
            halt();
        }
    }

    /** The time that Cabinet takes over a game's files is not the game's. */
    private boolean isDecoding() {
        return Arrays.stream(gameThread.getStackTrace()).anyMatch(JarAssets::isDecoding);
    }

    private void reportExit() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            if (Arrays.stream(stack)
                    .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                            && frame.getMethodName().equals("exit"))) {
                giveUp(
                        Kind.EXITED.with(),
                        Arrays.stream(stack)
                                .dropWhile(frame -> frame.getClassName().startsWith("java."))
                                .toArray(StackTraceElement[]::new));
            }
        }
        giveUp(Kind.TERMINATED.with(), new StackTraceElement[0]);
    }

    private void giveUp(Reason reason, StackTraceElement[] stack) {
        try {
            link.send(new Message.Failed(new GameFailure(reason, GameFailure.frames(stack))));
        } catch (IOException hostIsGone) {
            // Nobody is left to tell.
        }
        halt();
    }
}
