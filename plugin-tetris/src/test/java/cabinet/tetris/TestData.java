package cabinet.tetris;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cabinet.api.Dice;
import cabinet.tetris.rules.Field;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Tables of expected values from other implementations, where they are to be had. */
public final class TestData {
    private TestData() {}

    /** Returns the lines that are not comments, or skips the test. */
    public static List<String> lines(String name) throws IOException {
        Path file = Path.of(System.getProperty("cabinet.testData", "no-test-data"), name);
        assumeTrue(Files.isRegularFile(file), "There is no test data at " + file);
        return Files.readAllLines(file).stream()
                .filter(line -> !line.startsWith("#") && !line.isBlank())
                .toList();
    }

    /** Returns the rows of a tab-separated table, without its heading. */
    public static List<String[]> rows(String name) throws IOException {
        return lines(name).stream().skip(1).map(line -> line.split("\t")).toList();
    }

    /** Makes a ragged field with overhangs and no full row. */
    public static Field randomField(Dice dice, int height) {
        Field field = new Field();
        double density = dice.between(0.15, 0.6);
        for (int y = 0; y < height; y++) {
            int gap = dice.below(Field.WIDTH);
            for (int x = 0; x < Field.WIDTH; x++) {
                if (x != gap && dice.chance(density)) {
                    field.set(x, y, "XIOTJLSZ".charAt(dice.below(8)));
                }
            }
        }
        return field;
    }
}
