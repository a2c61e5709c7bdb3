package cabinet.host.author.dev;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a project's build file says about its jar, and the tool that reads that file. */
interface BuildTool {
    /** Maven, unless the project has only Gradle's file. A project with neither has no libraries. */
    static BuildTool of(JarQuery query) throws Problem, IOException {
        Optional<Path> file = Stream.of("pom.xml", "build.gradle.kts", "build.gradle")
                .map(query.root()::resolve)
                .filter(Files::exists)
                .findFirst();
        if (file.isPresent() && !file.get().endsWith("pom.xml")) {
            return new Gradle(file.get(), query);
        }
        return new Maven(file.isPresent() ? Files.readAllBytes(file.get()) : "<project/>".getBytes(UTF_8), query);
    }

    /** Whether the manifest gets {@code Cabinet-Strict-Math: true}. */
    boolean strictMath();

    /** The jars to pack into the plugin. The tool is slow, so it is started only if the file names any. */
    List<Path> libraries() throws Problem, IOException;

    /** Returns a published jar and those that it depends on. */
    List<Path> fetch(String group, String artifact, String version) throws Problem, IOException;
}
