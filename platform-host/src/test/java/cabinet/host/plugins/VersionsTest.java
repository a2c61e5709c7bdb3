package cabinet.host.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VersionsTest {
    @Test
    void eachVersionFollowsThoseBeforeIt() {
        List<String> ascending = List.of(
                "0.9",
                "1.0-alpha",
                "1.0-beta.2",
                "1.0-beta.10",
                "1.0rc1",
                "1.0",
                "1.0.0.1",
                "1.0.202601011200",
                "1.9",
                "1.10",
                "2.0-dev",
                "2.0-preview",
                "2.0",
                "2.0.1-SNAPSHOT",
                "2.0.1",
                "v10");
        for (int i = 0; i < ascending.size(); i++) {
            for (int j = 0; j < ascending.size(); j++) {
                assertThat(Integer.signum(Versions.compare(ascending.get(i), ascending.get(j))))
                        .as("%s against %s", ascending.get(i), ascending.get(j))
                        .isEqualTo(Integer.signum(i - j));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1.0", "V1.0.0", "1.0.0+build.7", ">=1.0.0", "1_0"})
    void spellingsOfOneVersionAreEqual(String version) {
        assertThat(Versions.compare(version, "1.0.0")).isZero();
    }
}
