package cabinet.host.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.host.files.Disk;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.util.OSInfo;

/** With real JVMs, and picocli's own small program standing in for Cabinet. */
class ClassArchiveTest {
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000);

    private final Properties system = new Properties(System.getProperties());
    private Path folder;
    private Path archive;

    @BeforeEach
    void install(@TempDir Path temporary) throws IOException, URISyntaxException {
        folder = Files.createDirectory(temporary.resolve("my classes"));
        archive = folder.resolve("java.jsa");
        // Any jar with a main class will do, but for one built for Java 5, whose classes Java 25 does not archive.
        Path jar = Path.of(
                OSInfo.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        system.setProperty("java.class.path", jar.toString());
        system.setProperty("java.vm.info", "mixed mode, sharing");
        system.setProperty("cabinet.archive", archive.toString());
    }

    private ClassArchive firstStart() throws IOException {
        Properties recording = new Properties(system);
        recording.setProperty(
                "cabinet.recording",
                Files.createDirectory(folder.resolve("recording-1")).toString());
        return new ClassArchive(recording);
    }

    private String runChild(ClassArchive host) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(system.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(host.childArguments());
        command.addAll(List.of(
                "-Xlog:class+load", "-cp", system.getProperty("java.class.path"), OSInfo.class.getName(), "--os"));
        Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(child.getInputStream().readAllBytes(), UTF_8);
        child.onExit().join();
        return printed;
    }

    @Test
    void whatTheFirstStartLoadsComesFromTheArchiveInTheSecond() throws IOException {
        try (ClassArchive first = firstStart()) {
            assertThat(runChild(first)).contains("org.sqlite.util.OSInfo source: file:");
            Files.writeString(folder.resolve("recording-1/killed.list"), "java/lang/Object id: 7\n@lambda-pro");
            first.make();
        }
        Path size = folder.resolve("java.jsa.size");
        assertThat(Disk.list(folder)).containsExactlyInAnyOrder(archive, size);
        assertThat(size).hasContent(Long.toString(Files.size(archive)));
        assertThat(runChild(new ClassArchive(system))).contains("org.sqlite.util.OSInfo source: shared objects file");
    }

    @Test
    void anArchiveThatJavaRefusedIsDeletedAndKeptFromChildren() throws IOException {
        Files.writeString(archive, "of another version");
        system.setProperty("java.vm.info", "mixed mode");
        assertThat(new ClassArchive(system).childArguments()).isEmpty();
        assertThat(archive).doesNotExist();
    }

    @Test
    void aFailureIsNotRepeatedForADay() throws IOException {
        try (ClassArchive first = firstStart()) {
            Files.writeString(folder.resolve("recording-1/host.list"), "@nonsense\n");
            first.make();
        }
        assertThat(new ClassArchive(system).childArguments()).isEmpty();
        assertThat(archive).isEmptyFile();
        Files.setLastModifiedTime(archive, LONG_AGO);
        new ClassArchive(system).close();
        assertThat(archive).doesNotExist();
    }

    @Test
    void quittingEarlyLeavesNoArchiveAndClearsOnlyStaleLeftovers() throws IOException {
        Path killed = Files.createDirectory(folder.resolve("recording-2"));
        Files.createFile(killed.resolve("host.list"));
        Files.setLastModifiedTime(killed, LONG_AGO);
        Path inUse = Files.createDirectory(folder.resolve("recording-3"));
        ClassArchive first = firstStart();
        first.close();
        first.make();
        assertThat(Disk.list(folder)).containsExactly(inUse);
    }

    @Test
    void aPathThatArrivesGarbledMeansNoArchive() {
        system.setProperty("cabinet.archive", "Users/\0/java.jsa");
        system.setProperty("cabinet.recording", "Users/\0/recording-1");
        assertThat(new ClassArchive(system).childArguments()).isEmpty();
    }
}
