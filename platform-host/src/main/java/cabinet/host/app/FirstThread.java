package cabinet.host.app;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Properties;

/** macOS gives windows only to a process's first thread, which Java leaves to {@code main} only when told to. */
final class FirstThread {
    static final String FLAG = "-XstartOnFirstThread";
    private static final String RESTARTED = "cabinet.restarted";

    private FirstThread() {}

    /** Java's launcher on macOS sets a variable for the process when it has seen the flag. */
    static boolean isMissing(String system, long pid, Map<String, String> environment, Properties properties) {
        return system.startsWith("Mac")
                && !environment.containsKey("JAVA_STARTED_ON_FIRST_THREAD_" + pid)
                && !properties.containsKey(RESTARTED);
    }

    static List<String> command(List<String> jvmArguments, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), FLAG, "-D" + RESTARTED + "=true"));
        command.addAll(jvmArguments);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(arguments));
        return command;
    }

    /** Runs Cabinet again with the flag if it is missing, and returns the exit status of that. */
    static OptionalInt restartIfNeeded(String... arguments) throws IOException, InterruptedException {
        String system = System.getProperty("os.name", "");
        if (!system.startsWith("Mac")
                || !isMissing(system, ProcessHandle.current().pid(), System.getenv(), System.getProperties())) {
            return OptionalInt.empty();
        }
        Process again = new ProcessBuilder(
                        command(ManagementFactory.getRuntimeMXBean().getInputArguments(), arguments))
                .inheritIO()
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(again::destroy));
        return OptionalInt.of(again.waitFor());
    }
}
