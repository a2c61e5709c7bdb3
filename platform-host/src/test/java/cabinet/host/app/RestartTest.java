package cabinet.host.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class RestartTest {
    @Test
    void onlyMacOsWithoutTheFlagRestartsAndOnlyOnce() {
        Properties system = new Properties();
        system.put("os.name", "Linux");
        assertThat(Restart.lacksFirstThread(() -> 7, Map.of(), system)).isFalse();
        system.put("os.name", "Mac OS X");
        assertThat(Restart.lacksFirstThread(() -> 7, Map.of("JAVA_STARTED_ON_FIRST_THREAD_6", "1"), system))
                .isTrue();
        assertThat(Restart.lacksFirstThread(() -> 7, Map.of("JAVA_STARTED_ON_FIRST_THREAD_7", "1"), system))
                .isFalse();
        system.put(Restart.FIRST_THREAD, "true");
        assertThat(Restart.lacksFirstThread(() -> 7, Map.of(), system)).isFalse();
    }
}
