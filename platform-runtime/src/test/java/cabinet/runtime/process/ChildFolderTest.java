package cabinet.runtime.process;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.runtime.protocol.ChildFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ChildFolderTest {
    @TempDir
    private Path temporary;

    private Path oldFolder(String name, String file) throws IOException {
        Path folder = Files.createDirectory(temporary.resolve(name));
        Files.createFile(folder.resolve(file));
        return Files.setLastModifiedTime(folder, FileTime.fromMillis(1_000_000));
    }

    @Test
    void aSweepRemovesOnlyOldFoldersOfOurOwn() throws IOException {
        oldFolder("cabinet1", "even");
        oldFolder("cabinet2", "letter.txt");
        oldFolder("cabinets", "even");
        Files.createDirectory(temporary.resolve("cabinet3"));
        ChildFolder.sweep(temporary);
        assertThat(temporary.toFile().list()).containsExactlyInAnyOrder("cabinet2", "cabinets", "cabinet3");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSweepFollowsNoLink() throws IOException {
        Path other = oldFolder("other", "even");
        Files.createSymbolicLink(temporary.resolve("cabinet1"), other);
        ChildFolder.sweep(temporary);
        assertThat(other.resolve("even")).exists();
    }
}
