package cabinet.host.app;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Properties;

/** macOS gives windows only to a process's first thread, which Java leaves to {@code main} only when told to. */
final class FirstThread {
    static final String FLAG = "-XstartOnFirstThread";
    static final String RESTARTED = "cabinet.restarted";

    private FirstThread() {}

    /** Java's launcher on macOS sets a variable for the process when it has seen the flag. */
    static boolean isMissing(String system, long pid, Map<String, String> environment, Properties properties) {
        return system.startsWith("Mac")
                && !environment.containsKey("JAVA_STARTED_ON_FIRST_THREAD_" + pid)
                && !properties.containsKey(RESTARTED);
    }

    static List<String> command(List<String> jvmArguments, String... arguments) {
        List<String> all = new ArrayList<>(List.of(FLAG, "-D" + RESTARTED + "=true"));
        all.addAll(jvmArguments);
        return Restart.command(all, List.of(arguments));
    }

    static boolean isNeeded() {
        return System.getProperty("os.name", "").startsWith("Mac");
    }

    /** Runs Cabinet again with the flag if it is missing, and returns the exit status of that. */
    static OptionalInt restartIfNeeded(String... arguments) throws IOException, InterruptedException {
        if (!isNeeded()
                || !isMissing(
                        System.getProperty("os.name", ""),
                        ProcessHandle.current().pid(),
                        System.getenv(),
                        System.getProperties())) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(Restart.run(command(Restart.jvmArguments(), arguments)));
    }
}
