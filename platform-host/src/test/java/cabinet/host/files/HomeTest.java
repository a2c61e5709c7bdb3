package cabinet.host.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HomeTest {
    private final Path user = Path.of("users", "zoë").toAbsolutePath();

    @Test
    void eachSystemHasItsUsualFolders() {
        Home linux = locate(
                "Linux", Map.of("XDG_CACHE_HOME", user + "/fast", "XDG_DATA_HOME", "relative", "CABINET_HOME", ""));
        assertThat(linux.settings()).isEqualTo(user.resolve(".config/cabinet/settings.toml"));
        assertThat(linux.database()).isEqualTo(user.resolve(".local/share/cabinet/records.db"));
        assertThat(linux.logs()).isEqualTo(user.resolve("fast/cabinet/logs"));
        Home mac = locate("Mac OS X", Map.of());
        assertThat(mac.plugins()).isEqualTo(user.resolve("Library/Application Support/Cabinet/plugins"));
        assertThat(mac.jarCache()).isEqualTo(user.resolve("Library/Caches/Cabinet/jars"));
        Home windows = locate("Windows 11", Map.of("APPDATA", user + "/roams"));
        assertThat(windows.settings()).isEqualTo(user.resolve("roams/Cabinet/settings.toml"));
        assertThat(windows.replays()).isEqualTo(user.resolve("AppData/Local/Cabinet/replays"));
    }

    @Test
    void theVariablePutsEverythingInOneFolder() {
        Home home = locate("Linux", Map.of("CABINET_HOME", "here"));
        assertThat(List.of(home.settings(), home.database(), home.logs(), home.gameCache("a")))
                .allMatch(path -> path.startsWith(Path.of("here").toAbsolutePath()));
    }

    @Test
    void noIdEscapesItsFolderOrNamesADevice() {
        Home home = Home.under(user);
        assertThatThrownBy(() -> home.gameCache("../x")).isInstanceOf(IllegalArgumentException.class);
        assertThat(home.gameCache("con")).hasFileName("con~");
    }

    private Home locate(String system, Map<String, String> environment) {
        return Home.locate(system, user.toString(), environment::get);
    }
}
