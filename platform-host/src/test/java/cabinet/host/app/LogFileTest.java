package cabinet.host.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.host.saves.StoreFixture;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class LogFileTest extends StoreFixture {
    @AfterEach
    void stopLogging() {
        LogFile.stop();
    }

    @Test
    void isMadeOnlyWhenNeededAndHoldsNoControlCharacters() {
        LogFile.start(home);
        LoggerFactory.getLogger("org.library").info("chatter");
        assertThat(home.data()).doesNotExist();

        LoggerFactory.getLogger(LogFileTest.class).warn("Bad {}", "\u001B[2J", new IOException("why"));
        assertThat(home.logs().resolve("cabinet-0-0.log"))
                .content(UTF_8)
                .contains("WARN", "Bad \uFFFD[2J", "java.io.IOException: why");
    }

    @Test
    void staysBounded() throws IOException {
        LogFile.start(home);
        for (int entry = 0; entry < 300; entry++) {
            LoggerFactory.getLogger(LogFileTest.class).info("entry {} {}", entry, "x".repeat(50_000));
        }
        LogFile.stop();
        assertThat(filesIn(home.logs()))
                .hasSize(2)
                .allMatch(log -> log.toFile().length() < LogFile.MOST_BYTES + 20_000);
        assertThat(home.logs().resolve("cabinet-0-0.log")).content(UTF_8).contains("entry 299");
    }
}
