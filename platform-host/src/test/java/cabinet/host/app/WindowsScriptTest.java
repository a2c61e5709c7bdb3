package cabinet.host.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WindowsScriptTest {
    @Test
    void garbledArgumentsComeBackAsTyped() {
        assertThat(WindowsScript.asTyped(
                        "replay  \"C:\\Zoë 大\\a.replay\" --home=\"Łódź 1\" \"\"",
                        "replay",
                        "C:\\Zoë ?\\a.replay",
                        "--home=Lódz 1",
                        ""))
                .containsExactly("replay", "C:\\Zoë 大\\a.replay", "--home=Łódź 1", "");
    }

    @Test
    void whatJavaHasExpandedStays() {
        assertThat(WindowsScript.asTyped("verify *.replay", "verify", "a.replay"))
                .containsExactly("verify", "a.replay");
        assertThat(WindowsScript.asTyped("verify é*", "verify", "é1", "é2")).containsExactly("verify", "é1", "é2");
    }
}
