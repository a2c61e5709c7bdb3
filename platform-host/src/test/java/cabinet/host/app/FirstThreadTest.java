package cabinet.host.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class FirstThreadTest {
    @Test
    void onlyMacOsWithoutTheFlagRestartsAndOnlyOnce() {
        Properties properties = new Properties();
        assertThat(FirstThread.isMissing("Mac OS X", 7, Map.of("JAVA_STARTED_ON_FIRST_THREAD_6", "1"), properties))
                .isTrue();
        assertThat(FirstThread.isMissing("Mac OS X", 7, Map.of("JAVA_STARTED_ON_FIRST_THREAD_7", "1"), properties))
                .isFalse();
        assertThat(FirstThread.isMissing("Linux", 7, Map.of(), properties)).isFalse();

        properties.put(FirstThread.RESTARTED, "true");
        assertThat(FirstThread.isMissing("Mac OS X", 7, Map.of(), properties)).isFalse();
    }
}
