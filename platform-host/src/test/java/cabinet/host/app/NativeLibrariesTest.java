package cabinet.host.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeLibrariesTest {
    private static final String LIBRARY = "macos/arm64/libSDL3.dylib";

    @Test
    void theCopyFollowsTheInstallationAndACacheThatCannotBeWrittenIsPassedOver(@TempDir Path folder)
            throws IOException {
        Path natives = folder.resolve("lib");
        Files.createDirectories(natives.resolve("macos/arm64"));
        Path copies = folder.resolve("cache");
        for (String version : new String[] {"old", "new"}) {
            Files.writeString(natives.resolve(LIBRARY), version);
            assertThat(NativeLibraries.copy(natives, "macos", copies)).isEqualTo(copies);
            assertThat(copies.resolve(LIBRARY)).hasContent(version);
        }
        assertThat(NativeLibraries.copy(natives, "macos", Files.createFile(folder.resolve("file"))))
                .isEqualTo(natives);
    }
}
