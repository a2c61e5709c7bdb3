package cabinet.host.author.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.host.plugins.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportFolderTest {
    @TempDir
    Path parent;

    private static ExportFolder.Content game(String id) {
        return draft -> {
            Files.writeString(draft.resolve(id), "start " + id);
            new Product(id, Optional.of(id)).writeTo(Files.createDirectory(draft.resolve(ExportFolder.FILES)));
        };
    }

    private static void failIn(Path folder) {
        assertThatIOException()
                .isThrownBy(() -> new ExportFolder(folder).replace(draft -> {
                    game("golf").writeTo(draft);
                    throw new IOException("No space left on device");
                }));
    }

    @Test
    void anEarlierExportIsReplacedAndWhatWasAddedToItStays() throws IOException {
        Path folder = parent.resolve("out/linux");
        new ExportFolder(folder).replace(game("pong"));
        Files.writeString(folder.resolve("README"), "mine");
        new ExportFolder(folder).replace(game("golf"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("golf", "game.files", "README");
    }

    @Test
    void aFailureLeavesNoNewFolderAndAnEarlierExportWhole() throws IOException {
        failIn(parent.resolve("out/linux"));
        assertThat(parent).isEmptyDirectory();

        new ExportFolder(parent).replace(game("pong"));
        failIn(parent);
        assertThat(parent.toFile().list()).containsExactlyInAnyOrder("pong", "game.files");
    }

    @Test
    void aFileInTheNewScriptsPlaceIsNotOverwritten() throws IOException {
        new ExportFolder(parent).replace(game("pong"));
        Path mine = Files.writeString(parent.resolve("golf"), "mine");
        assertThatIOException().isThrownBy(() -> new ExportFolder(parent).replace(game("golf")));
        assertThat(mine).hasContent("mine");
        assertThat(parent.resolve("pong")).hasContent("start pong");
        assertThat(Product.in(parent.resolve(ExportFolder.FILES)).onlyGame()).hasValue("pong");
    }

    @Test
    void aFolderOrFileThatItDidNotMakeIsRefused() throws IOException {
        Path hidden = Files.writeString(parent.resolve(".profile"), "mine");
        assertThatThrownBy(() -> new ExportFolder(parent)).hasMessageContaining("not empty");
        assertThatThrownBy(() -> new ExportFolder(hidden)).hasMessageContaining("is a file");
    }
}
