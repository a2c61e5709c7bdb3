package cabinet.runtime.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import cabinet.runtime.assets.JarAssets;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedMapTest {
    private final MapFolder folder;

    DamagedMapTest(@TempDir Path path) {
        folder = new MapFolder(path);
    }

    private static void assertRefused(JarAssets assets, String map, String cause) {
        assertThatThrownBy(() -> assets.tiles("maps/" + map))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContainingAll(map, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            csv.tmx      | csv.tmx     | orthogonal         | isometric              | orientation "isometric"
            csv.tmj      | csv.tmj     | orthogonal         | hexagonal              | orientation "hexagonal"
            csv.tmx      | csv.tmx     | right-down         | spiral                 | render order "spiral"
            csv.tmx      | csv.tmx     | name="cells"       | mode="multiply"        | mode "multiply"
            csv.tmx      | csv.tmx     | "csv"              | "hex"                  | encoding "hex"
            zlib.tmx     | zlib.tmx    | "zlib"             | "lzma"                 | compression "lzma"
            zlib.tmx     | zlib.tmx    | "zlib"             | "gzip"                 | gzip data is damaged
            zlib.tmx     | zlib.tmx    | "zlib"             | "zstd"                 | zstd data is damaged
            csv.tmx      | csv.tmx     | 0,8                | 0                      | layer "cells": it has fewer cells than the 24
            csv.tmx      | csv.tmx     | 0,8                | 0,8,1                  | more cells
            csv.tmx      | csv.tmx     | 0,8                | 0,-8                   | cell 24 is not
            csv.tmx      | csv.tmx     | 0,8                | 0,9                    | no picture for tile 8
            csv.tmx      | csv.tmx     | columns="4"        | columns="5"            | its picture now has 4
            csv.tmx      | csv.tmx     | width="6" height="4" | width="65536" height="65536" | limit of 33,554,432 cells
            csv.tmx      | csv.tmx     | tilewidth="8"      | tilewidth="0"          | "tilewidth" of "map" is 0
            csv.tmx      | csv.tmx     | </map>             | ``                     | XML is damaged in line
            csv.tmj      | csv.tmj     | "layers":          | "layers"               | JSON is damaged in line
            csv.tmx      | csv.tmx     | art/sheet          | art/Sheet              | picture "maps/art/Sheet.png": the plugin has no such file
            csv.tmx      | csv.tmx     | art/sheet.png      | sheet.tsx              | not a PNG
            csv.tmx      | csv.tmx     | art/               | ../../                 | outside the jar
            csv.tmx      | csv.tmx     | art/               | /home/me/              | outside the jar
            csv.tmx      | csv.tmx     | art/               | C:/art/                | outside the jar
            scene.tmx    | scene.tmx   | sheet.tsx          | gone.tsx               | tile set "maps/gone.tsx": the plugin has no such file
            scene.tmx    | scene.tmx   | sheet.tsx          | scene.tmx              | not a tileset
            scene.tmx    | props.tsx   | name="props"       | fillmode="preserve-aspect-fit" | fillmode
            scene.tmj    | art/crate.tj | "gid":1           | "gid":99               | object "4"
            csv.tmj      | csv.tmj     | "tilecount"        | "tiles":{"0":{}}, $0   | Tiled before 1.2
            objects.tmx  | objects.tmx | <ellipse/>         | <capsule/>             | capsules
            objects.tmx  | objects.tmx | 10,5 20,0          | 10,5 20                | not pairs
            objects.tmx  | objects.tmx | x="5"              | x="NaN"                | not a finite number
            objects.tmx  | objects.tmx | type="bool"        | type="list"            | lists as properties
            """)
    void aFaultNamesTheFileAndTheCause(String map, String file, String pattern, String replacement, String cause)
            throws IOException {
        assertRefused(folder.edited("maps/" + file, pattern, replacement), map, cause);
    }

    @Test
    void aDocumentTypeIsNeitherFetchedNorObeyed(@TempDir Path outside) throws IOException {
        URI types = Files.writeString(outside.resolve("map.dtd"), "<!ATTLIST layer mode CDATA 'multiply'>")
                .toUri();
        assertThat(folder.edited("maps/csv.tmx", "<map", "<!DOCTYPE map SYSTEM '" + types + "'><map")
                        .tiles("maps/csv.tmx")
                        .width())
                .isEqualTo(48);
        for (String entity : List.of("'text'", "SYSTEM '" + types + "'")) {
            assertRefused(
                    folder.with("maps/a.tmx", "<!DOCTYPE map [<!ENTITY e " + entity + ">]><map>&e;</map>"),
                    "a.tmx",
                    "XML is damaged");
        }
    }

    @Test
    void packedCellsAreUnpackedNoFurtherThanTheLayersSize() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(new byte[1 << 20]);
        }
        // Its end is cut off, which a reader that unpacked it all would report instead.
        String cells = Base64.getEncoder().encodeToString(Arrays.copyOf(packed.toByteArray(), packed.size() - 9));
        assertRefused(
                folder.edited("maps/zlib.tmx", "(?s)zlib\">.*</data", "zlib\">" + cells + "</data"),
                "zlib.tmx",
                "more cells");
    }

    @Test
    void everyAmountHasALimit() throws IOException {
        assertRefused(folder.with("maps/a.tmx", "<group>".repeat(10_000)), "a.tmx", "64 levels");
        assertRefused(folder.with("maps/a.tmj", "{\"a\":".repeat(10_000)), "a.tmj", "nesting");
        assertRefused(
                folder.with("maps/b.tmx", "<map>" + "<a b='' c='' d=''/>".repeat(250_001)),
                "b.tmx",
                "1,000,000 elements");
        assertRefused(
                folder.edited("maps/csv.tmx", "</map>", "<group/>".repeat(1_024) + "</map>"),
                "csv.tmx",
                "1,024 layers");
        assertRefused(folder.edited("maps/objects.tmx", "10,5 ", "1,1 ".repeat(5_000)), "objects.tmx", "4,096 points");
    }

    @ParameterizedTest
    @ValueSource(strings = {"scene.tmx", "scene.tmj", "objects.tmx", "objects.tmj", "infinite.tmj", "zstd.tmx"})
    void anyDamageGivesAMapOrANamedFault(String name) throws IOException {
        byte[] sound = folder.assets().bytes("maps/" + name);
        Random random = new Random(1);
        for (int round = 0; round < 30; round++) {
            byte[] damaged = sound.clone();
            damaged[random.nextInt(damaged.length)] = (byte) "019-e.,\"[{ x".charAt(random.nextInt(12));
            JarAssets assets = folder.with("maps/" + name, damaged);
            Throwable thrown = catchThrowable(() -> assets.tiles("maps/" + name));
            if (thrown != null) {
                assertThat(thrown).isInstanceOf(UncheckedIOException.class).hasMessageContaining(name);
            }
        }
    }
}
