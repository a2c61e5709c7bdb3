package cabinet.runtime.testkit;

import static cabinet.runtime.text.Messages.message;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Opens the window of {@code cabinet dev} from a {@code main} method, so that an IDE can run and debug the game. */
public final class DevWindow {
    private DevWindow() {}

    /**
     * Plays the project in the working folder inside this JVM, and ends the JVM when the window closes. The project's file
     * {@code .cabinet-folder} names the folder that holds {@code cabinet.jar}.
     *
     * @param options those of {@code cabinet dev}, such as {@code "--seed", "7"}
     * @throws IllegalStateException if Cabinet cannot be found or started
     */
    public static void open(String... options) {
        Path note = Path.of(".cabinet-folder").toAbsolutePath();
        try {
            Path jar = Path.of(Files.exists(note) ? Files.readString(note).strip() : "", "cabinet.jar");
            if (!Files.isRegularFile(jar)) {
                throw new IllegalStateException(message("testkit.no_cabinet", note));
            }
            // Cabinet starts further JVMs on this class path.
            System.setProperty("java.class.path", jar.toString());
            // Without the IDE's class path, Cabinet finds neither a second test kit nor an old copy of the game.
            ClassLoader cabinet =
                    new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
            Thread.currentThread().setContextClassLoader(cabinet);
            String[] words = Stream.concat(Stream.of("--in-process", "dev", "."), Stream.of(options))
                    .toArray(String[]::new);
            cabinet.loadClass("cabinet.host.app.Main")
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) words);
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
