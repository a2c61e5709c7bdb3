package cabinet.host.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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

        List<String> command = FirstThread.command(List.of("-Xmx1g"), "play", "two words");
        assertThat(command)
                .containsSubsequence("-XstartOnFirstThread", "-Xmx1g", Main.class.getName())
                .endsWith("play", "two words");
        command.stream()
                .filter(word -> word.startsWith("-D"))
                .map(word -> word.substring(2).split("="))
                .forEach(pair -> properties.put(pair[0], pair[1]));
        assertThat(FirstThread.isMissing("Mac OS X", 7, Map.of(), properties)).isFalse();
    }
}
