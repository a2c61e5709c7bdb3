package cabinet.acceptance.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cabinet.acceptance.desktop.CabinetWindow;
import cabinet.acceptance.desktop.Desktop;
import cabinet.acceptance.jars.Shell;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** The ground of tests that play the built product on a desktop of their own. */
public abstract class WindowTest {
    protected static Desktop desktop;

    @TempDir
    protected Path folder;

    private final List<CabinetWindow> opened = new ArrayList<>();

    @BeforeAll
    static void startDesktop(@TempDir Path scratch) throws IOException {
        List<String> missing = Desktop.missingTools();
        if ("true".equals(System.getenv("CI")) && System.getProperty("os.name").equals("Linux")) {
            assertThat(missing).as("programs that the window tests need").isEmpty();
        }
        assumeTrue(missing.isEmpty(), "The window tests need " + missing);
        desktop = Desktop.start(scratch);
    }

    @AfterAll
    static void stopDesktop() {
        if (desktop != null) {
            desktop.close();
        }
    }

    @AfterEach
    void closeWindows() {
        opened.forEach(CabinetWindow::close);
    }

    protected CabinetWindow open(Shell shell, Object... arguments) throws IOException {
        return open(shell.process(arguments).command(), Map.of());
    }

    protected CabinetWindow open(List<String> command, Map<String, String> environment) throws IOException {
        CabinetWindow window = new CabinetWindow(desktop, command, environment, folder);
        opened.add(window);
        return window;
    }

    /** A home whose only plugin is a blue {@link TestCard}. */
    Shell withCard() throws IOException {
        Shell shell = Shell.in(folder.resolve("Zoë 大"));
        TestCardJar.write(Files.createDirectories(shell.plugins()).resolve("card.jar"), TestCard.BLUE, 1);
        return shell;
    }

    /** Presses a key that the card counts, and waits for that: all that was sent before has then been seen too. */
    static JsonNode sync(CabinetWindow cabinet) {
        int turns = cabinet.awaitPlaying().at("/state/facts/turns").asInt();
        cabinet.tap("z");
        return cabinet.awaitValue("/state/facts/turns", turns + 1);
    }

    static long tick(JsonNode state) {
        return state.at("/state/tick").asLong();
    }
}
