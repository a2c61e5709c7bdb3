package cabinet.runtime.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Animation;
import cabinet.api.Sprite;
import cabinet.runtime.assets.JarAssets;
import cabinet.runtime.draw.ImageSprite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsepriteTest {
    private static final String FRAME = """
            "frame": { "x": %d, "y": 2, "w": 8, "h": 8 }, "rotated": false, "trimmed": false,
            "spriteSourceSize": { "x": 0, "y": 0, "w": 8, "h": 8 }, "sourceSize": { "w": 8, "h": 8 }, "duration": %d""";

    private final MapFolder folder;

    AsepriteTest(@TempDir Path path) {
        folder = new MapFolder(path);
    }

    /** Four frames of 100, 200, 300 and 400 ms, of which the tag "go" has the last three. A hash has its keys sorted. */
    private static String sheet(boolean hash, String tag) {
        String frames = IntStream.range(0, 4)
                .mapToObj(i -> (hash ? "\"hero %d.aseprite\": { %s }" : "{ \"filename\": \"hero %d.aseprite\", %s }")
                        .formatted(8 + i, FRAME.formatted(2 + 9 * i, 100 + 100 * i)))
                .sorted(Comparator.comparing(frame -> hash ? frame : ""))
                .collect(Collectors.joining(",", hash ? "{" : "[", hash ? "}" : "]"));
        return """
                { "frames": %s, "meta": { "image": "sheet.png", "scale": "1",
                  "frameTags": [ { "name": "go", "from": 1, "to": 3, %s } ], "layers": [], "slices": [] } }""".formatted(frames, tag);
    }

    /** Returns the number of the frame at every tenth of a second. */
    private static String played(JarAssets assets, Animation animation) {
        List<Sprite> frames = IntStream.range(0, 4)
                .mapToObj(i -> assets.sprite("maps/art/sheet.png").region(2 + 9 * i, 2, 8, 8))
                .toList();
        return IntStream.range(0, 20)
                .mapToObj(i -> "" + frames.indexOf(animation.at(i / 10.0)))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource({
        "forward,          0, 0.9, 11222333311222333311",
        "reverse,          0, 0.9, 33332221133332221133",
        "pingpong,         0, 1.2, 11222333322211222333",
        "pingpong_reverse, 0, 1.2, 33332221122233332221",
        "forward,          2, 1.8, 11222333311222333333",
        "pingpong,         1, 0.9, 11222333333333333333",
        "pingpong,         2, 1.4, 11222333322211111111"
    })
    void aTagPlaysAsInAsepriteFromEitherLayout(String direction, int repeat, double seconds, String frames)
            throws IOException {
        for (boolean hash : new boolean[] {true, false}) {
            String tag = "\"direction\": \"" + direction + (repeat == 0 ? "\"" : "\", \"repeat\": \"" + repeat + "\"");
            JarAssets assets = folder.with("maps/art/hero.json", sheet(hash, tag));
            Animation animation = assets.animation("maps/art/hero.json", "go");
            assertThat(played(assets, animation)).isEqualTo(frames);
            assertThat(animation.seconds()).isEqualTo(seconds);
            assertThat(animation.at(-1)).isSameAs(animation.at(0));
            assertThat(played(assets, assets.animation("maps/art/hero.json"))).isEqualTo("01122233330112223333");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aTrimmedFrameGetsItsBorderBack(int padding) throws IOException {
        JarAssets assets = folder.with("maps/art/hero.json", """
                { "frames": [ { "frame": { "x": %d, "y": %1$d, "w": %d, "h": %2$d }, "trimmed": true, "duration": 100,
                    "spriteSourceSize": { "x": 3, "y": 1, "w": 2, "h": 2 }, "sourceSize": { "w": 6, "h": 4 } } ],
                  "meta": { "image": "C:\\\\Users\\\\me\\\\tree.png" } }""".formatted(4 - padding, 2 + 2 * padding));
        ImageSprite frame = (ImageSprite) assets.animation("maps/art/hero.json").at(0);
        int[] tree = ((ImageSprite) assets.sprite("maps/art/tree.png")).image().argb();
        int[] expected = new int[6 * 4];
        System.arraycopy(tree, 4 * 12 + 4, expected, 6 + 3, 2);
        System.arraycopy(tree, 5 * 12 + 4, expected, 12 + 3, 2);
        assertThat(List.of(frame.width(), frame.height())).containsExactly(6, 4);
        assertThat(frame.image().argb()).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "rotated": false | "rotated": true | rotated frames
            "go"             | "run"           | no tag "go", only [run]
            "to": 3          | "to": 4         | tag "go": "to"
            forward          | sideways        | direction "sideways"
            "x": 29          | "x": 39         | not inside its picture
            "duration": 100  | "duration": 0   | "duration"
            sheet.png        | gone.png        | maps/art/gone.png
            "frames"         | "textures"      | no frames
            """)
    void aFaultNamesTheFileAndTheCause(String text, String replacement, String cause) throws IOException {
        JarAssets assets = folder.with(
                "maps/art/hero.json", sheet(true, "\"direction\": \"forward\"").replace(text, replacement));
        assertThatThrownBy(() -> assets.animation("maps/art/hero.json", "go"))
                .hasMessageContainingAll("hero.json", cause);
    }
}
