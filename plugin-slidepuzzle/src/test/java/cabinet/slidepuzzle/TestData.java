package cabinet.slidepuzzle;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Published figures to compare with, where they lie beside the checkout. */
public final class TestData {
    private TestData() {}

    /** Returns the cells of each line that is not a comment, or skips the test. */
    public static List<List<String>> rows(String name) throws IOException {
        Path file = Path.of(System.getProperty("cabinet.testData", "no-test-data"), name);
        assumeTrue(Files.isRegularFile(file), "There is no test data at " + file);
        return Files.readAllLines(file).stream()
                .filter(line -> !line.startsWith("#") && !line.isBlank())
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }
}
