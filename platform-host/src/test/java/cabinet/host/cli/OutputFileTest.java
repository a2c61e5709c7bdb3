package cabinet.host.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.host.saves.StoreFixture;
import cabinet.runtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest extends StoreFixture {
    @TempDir
    private Path folder;

    @Test
    void aFullDiskLeavesNoNewFileAndAnOldOneWhole() throws IOException {
        Path old = Files.writeString(folder.resolve("old.cabinet"), "earlier");
        full = file -> true;
        for (Path file : List.of(old, folder.resolve("new.cabinet"))) {
            assertThatThrownBy(() -> new OutputFile(file, "-", disk).write(new byte[100]))
                    .isInstanceOf(BadInputException.class)
                    .hasMessage("Cannot write " + file + ". The disk is full.");
        }
        assertThat(filesIn(folder)).containsExactly(old);
        assertThat(old).hasContent("earlier");
    }
}
