package cabinet.host.app;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.LongSupplier;

/** Runs Cabinet again in a JVM that has arguments which this one lacks. */
final class Restart {
    static final String FIRST_THREAD = "cabinet.restarted";

    private Restart() {}

    /** Returns the exit status. On macOS the new JVM has the first thread. */
    static int with(List<String> jvmArguments, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(jvmArguments);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        if (System.getProperty("os.name", "").startsWith("Mac")) {
            command.addAll(List.of("-XstartOnFirstThread", "-D" + FIRST_THREAD + "=true"));
        }
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(arguments);
        Process again = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(again::destroy));
        return again.waitFor();
    }

    /**
     * macOS gives windows only to a process's first thread, which Java leaves to {@code main} only when told to. Its launcher
     * then sets a variable for the process.
     */
    static boolean lacksFirstThread(LongSupplier pid, Map<String, String> environment, Properties system) {
        return system.getProperty("os.name", "").startsWith("Mac")
                && !environment.containsKey("JAVA_STARTED_ON_FIRST_THREAD_" + pid.getAsLong())
                && !system.containsKey(FIRST_THREAD);
    }
}
