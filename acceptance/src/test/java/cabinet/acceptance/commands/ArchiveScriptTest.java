package cabinet.acceptance.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What the launcher script does about the class archive, seen by a Java that only prints its arguments. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveScriptTest {
    private static final String RECORDS = "-XX:DumpLoadedClassList=";
    private static final String MAPS = "-XX:SharedArchiveFile=";

    @TempDir
    private Path folder;

    private Path home;
    private Path archive;

    @BeforeEach
    void install() throws IOException {
        Files.copy(Path.of(System.getProperty("cabinet.checkout"), "cabinet"), folder.resolve("cabinet"));
        Files.createFile(folder.resolve("cabinet.jar"));
        Files.writeString(folder.resolve("release"), "JAVA_VERSION=\"17.0.1\"\n");
        Path java = Files.createDirectory(folder.resolve("bin")).resolve("java");
        assertThat(Files.writeString(java, "#!/bin/sh\nprintf '%s\\n' \"$@\"\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        home = folder.resolve("my home");
        archive = home.resolve("cache/classes/java-17.0.1.jsa");
    }

    private String start(String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of("sh", folder.resolve("cabinet").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder script = new ProcessBuilder(command).redirectErrorStream(true);
        script.environment().remove("CABINET_OPTS");
        script.environment().put("JAVA_HOME", folder.toString());
        script.environment().put("CABINET_HOME", home.toString());
        return new String(script.start().getInputStream().readAllBytes(), UTF_8);
    }

    private void leaveArchive(String contents, int size) throws IOException {
        Files.createDirectories(archive.getParent());
        Files.writeString(archive, contents);
        Files.writeString(Path.of(archive + ".size"), size + "\n");
    }

    @Test
    void onlyAWindowRecordsAndOnlyUnderItsHome() throws IOException {
        assertThat(start("list")).doesNotContain(RECORDS).endsWith("list\n");
        assertThat(start("play", "--help")).doesNotContain(RECORDS);
        Path other = folder.resolve("other");
        assertThat(start("--plugins", "list", "--home", other.toString())).contains(RECORDS + other);
        assertThat(start("play", "tetris", "--home=" + other)).contains(RECORDS + other);
        assertThat(home).doesNotExist();
        assertThat(start()).contains(RECORDS + archive.getParent());
    }

    @Test
    void everyCommandMapsAWholeArchive() throws IOException {
        leaveArchive("whole", 5);
        assertThat(start("list")).contains(MAPS + archive + "\n");
        assertThat(start()).contains(MAPS).doesNotContain(RECORDS);
    }

    @Test
    void anArchiveThatWasCutShortNeverReachesJava() throws IOException {
        leaveArchive("who", 5);
        assertThat(start()).doesNotContain(MAPS);
        assertThat(start()).contains(RECORDS);
    }

    @Test
    void startsPlainlyAfterAFailureOrWithACacheThatCannotBeMade() throws IOException {
        leaveArchive("", 0);
        assertThat(start()).doesNotContain(MAPS, RECORDS);
        Path file = folder.resolve("release");
        assertThat(start("--home", file.toString()))
                .doesNotContain(MAPS, RECORDS)
                .startsWith("@");
    }
}
