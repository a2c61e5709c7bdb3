package cabinet.acceptance.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import cabinet.acceptance.jars.PluginJar;
import cabinet.acceptance.jars.Shell;
import cabinet.api.Catalog;
import cabinet.api.Game;
import cabinet.api.GamePlugin;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** One folder holds a healthy plugin and everything that can go wrong beside it. */
class MishapTest {
    /** By file name, what its reason must say. */
    private static final Map<String, String> REJECTED = new TreeMap<>();

    private static final List<String> TOLERATED = new ArrayList<>();

    private static Shell shell;
    private static JsonNode listed;

    @BeforeAll
    static void fillTheFolder(@TempDir Path folder) throws IOException {
        shell = Shell.in(folder);
        tolerated("healthy", jar -> jar);
        damagedFiles();
        manifests();
        classes();
        survivors();
        Shell.Result result = shell.run("list", "--json");
        assertThat(result.status()).isZero();
        listed = result.json();
    }

    private static void damagedFiles() throws IOException {
        byte[] whole = PluginJar.game("half").bytes();
        rejected("half.jar", Arrays.copyOf(whole, whole.length / 2), "incomplete or damaged");
        rejected("empty.jar", new byte[0], "incomplete or damaged");
        rejected("page.jar", "<html>Not found</html>".getBytes(UTF_8), "incomplete or damaged");
        rejected("saves.zip", whole, "unzip it");
        rejected("cut.zip", Arrays.copyOf(whole, 100), "unzip it");
        rejected("huge.jar", whole, "limit of 512 MB");
        try (var huge = new RandomAccessFile(file("huge.jar").toFile(), "rw")) {
            huge.setLength((512L << 20) + 1);
        }
        Files.writeString(Files.createDirectory(file("saves")).resolve("slot1"), "mine");
        Files.createDirectory(file("folder.jar"));
        for (String other : List.of("._healthy.jar", ".hidden.jar", "notes.txt", "next.jar.crdownload")) {
            Files.write(file(other), whole);
        }
    }

    private static void manifests() throws IOException {
        rejected("bare", jar -> jar.without("META-INF/MANIFEST.MF"), "it has no manifest");
        rejected("library", jar -> jar.manifest("Plugin-Id", ""), "not a Cabinet plugin");
        rejected("unversioned", jar -> jar.version(""), "no Plugin-Version");
        rejected("needy", jar -> jar.manifest("Plugin-Dependencies", "absent"), "must be self-contained");
        rejected("picky", jar -> jar.manifest("Plugin-Dependencies", "short@>=2.0.0"), "must be self-contained");
        rejected("hen", jar -> jar.manifest("Plugin-Dependencies", "egg"), "must be self-contained");
        rejected("egg", jar -> jar.manifest("Plugin-Dependencies", "hen"), "must be self-contained");
        rejected("future", jar -> jar.manifest("Plugin-Requires", "99.0.0"), "needs a newer Cabinet");
        rejected("range", jar -> jar.manifest("Plugin-Requires", ">=99.0.0 & <100.0.0"), "needs a newer Cabinet");
        rejected("garbled", jar -> jar.manifest("Plugin-Requires", "v1.0.0+"), "Plugin-Requires that cannot be read");
        rejected("healthy (1).jar", PluginJar.game("healthy").version("0.9").bytes(), "shadowed by healthy.jar");
    }

    private static void classes() throws IOException {
        int java = Runtime.version().feature();
        rejected("unindexed", jar -> jar.without(PluginJar.INDEX), "built without the extension index");
        rejected("gameless", jar -> jar.resource(PluginJar.INDEX, "# nothing\n"), "lists no game");
        rejected("stale", jar -> jar.resource(PluginJar.INDEX, "sample.Renamed\n"), "lacks the class sample.Renamed");
        rejected(
                "modern",
                jar -> jar.edit(entries -> entries.replaceAll(
                        (name, bytes) -> name.endsWith(".class") ? forJava(java + 4, bytes) : bytes)),
                "needs Java " + (java + 4) + "; this is " + java);
        rejected(
                "initialiser",
                jar -> jar.pluginMembers("static { if (true) throw new Error(\"no luck\"); }"),
                "static initialiser: java.lang.Error: no luck");
        rejected(
                "thrower",
                jar -> jar.pluginMembers("Plugin() throws Exception { throw new Exception(\"no luck\"); }"),
                "no luck");
        rejected("fussy", jar -> jar.pluginMembers("Plugin(int size) {}"), "constructor with no arguments");
        rejected(
                "unbundled",
                jar -> jar.source("lib.Maths", "package lib; public class Maths {}")
                        .pluginMembers("Object maths = new lib.Maths();")
                        .without("lib/Maths.class"),
                "lacks the class lib.Maths");
        rejected(
                "ahead",
                jar -> jar.source("cabinet.api.Hologram", "package cabinet.api; public class Hologram {}")
                        .describe("new Hologram();")
                        .without("cabinet/api/Hologram.class"),
                "needs a newer Cabinet");
        rejected(
                "further",
                jar -> jar.source(
                                "cabinet.api.Times",
                                "package cabinet.api; public class Times { public static void soon() {} }")
                        .describe("Times.soon();"),
                "needs a newer Cabinet: it uses cabinet.api.Times.soon");
        rejected("unstarted", jar -> withLifeCycle(jar, "start"), "AssertionError: start");
        rejected("escaper", jar -> jar.resource("sample/names.txt", "../../escape\nEscaper"), "a-z, 0-9");
    }

    private static void survivors() throws IOException {
        tolerated("short", jar -> jar.version("1.0").manifest("Plugin-Requires", "1.0"));
        tolerated("padded", jar -> jar);
        Files.writeString(file("padded.jar"), "\r\n", StandardOpenOption.APPEND);
        tolerated("unstopped", jar -> withLifeCycle(jar, "stop"));
        tolerated("with-api", jar -> bundling(jar, Game.class, GamePlugin.class, Catalog.class));
        tolerated("with-guice", jar -> bundling(jar, jakarta.inject.Inject.class, com.google.inject.Guice.class));
        tolerated("bad-icon", jar -> jar.describe("listing.icon(\"icon.png\");").resource("icon.png", "text"));
        tolerated("marked", jar -> jar.resource(PluginJar.INDEX, "\uFEFFsample.Sample$Plugin \r\n\r\n"));
        tolerated("noisy", jar -> jar.title("\u001b[2JNoisy\u0007\u202e").version("1.0\u001b[31m"));
    }

    private static byte[] forJava(int release, byte[] classFile) {
        return ByteBuffer.wrap(classFile.clone())
                .putShort(6, (short) (release + 44))
                .array();
    }

    private static PluginJar withLifeCycle(PluginJar jar, String failing) {
        return jar.manifest("Plugin-Class", "sample.Life").source("sample.Life", """
                package sample;
                public class Life extends org.pf4j.Plugin {
                    public void METHOD() { throw new AssertionError("METHOD"); }
                }
                """.replace("METHOD", failing));
    }

    private static PluginJar bundling(PluginJar jar, Class<?>... types) {
        for (Class<?> type : types) {
            String path = type.getName().replace('.', '/') + ".class";
            try (InputStream in = type.getResourceAsStream("/" + path)) {
                jar.resource(path, in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return jar;
    }

    private static void tolerated(String id, UnaryOperator<PluginJar> oddity) {
        oddity.apply(PluginJar.game(id)).writeTo(file(id + ".jar"));
        TOLERATED.add(id);
    }

    private static void rejected(String id, UnaryOperator<PluginJar> mishap, String reason) throws IOException {
        rejected(id + ".jar", mishap.apply(PluginJar.game(id)).bytes(), reason);
    }

    private static void rejected(String name, byte[] bytes, String reason) throws IOException {
        Files.write(file(name), bytes);
        REJECTED.put(name, reason);
    }

    private static Path file(String name) {
        return shell.plugins().resolve(name);
    }

    @TestFactory
    Stream<DynamicTest> eachBadFileShowsAReason() {
        Map<String, String> reasons = new HashMap<>();
        listed.get("rejected")
                .forEach(each -> reasons.put(
                        each.get("file").asText(), each.get("reason").asText()));
        return REJECTED.entrySet().stream()
                .map(expected -> dynamicTest(
                        expected.getKey(),
                        () -> assertThat(reasons.get(file(expected.getKey()).toString()))
                                .contains(expected.getValue())));
    }

    @TestFactory
    Stream<DynamicTest> everyOtherGamePlays() {
        return TOLERATED.stream()
                .map(id -> dynamicTest(id, () -> {
                    Shell.Result result = shell.feed("tap right", "run", id, "--script", "-", "--in-process");
                    assertThat(result.json().at("/facts/x").asInt()).isOne();
                }));
    }

    @Test
    void filesThatAreSomethingElseAreIgnoredAndNoZipIsUnpacked() {
        assertThat(listed.get("games").findValuesAsText("id")).containsExactlyInAnyOrderElementsOf(TOLERATED);
        assertThat(listed.get("rejected")).hasSize(REJECTED.size());
        assertThat(file("saves").toFile().list()).containsExactly("slot1");
        assertThat(file("cut")).doesNotExist();
    }

    @Test
    void thePlainListGivesFullPathsAndNoControlCharacters() {
        Shell.Result result = shell.run("list", "--in-process");
        assertThat(result.status()).isZero();
        REJECTED.keySet().forEach(name -> assertThat(result.out()).contains(file(name) + " "));
        assertThat(result.out()).contains("Noisy").doesNotContain("\u001b", "\u0007", "\u202e");
        assertThat(result.err()).contains("bad-icon.jar", "icon.png");
    }

    @Test
    void askingForARejectedGameGivesItsReason() {
        Shell.Result modern = shell.run("run", "modern", "--script", "-", "--in-process");
        assertThat(modern.status()).isEqualTo(2);
        assertThat(modern.err()).contains("modern.jar needs Java", "healthy");

        Shell.Result thrower = shell.run("run", "thrower", "--script", "-", "--in-process");
        assertThat(thrower.status()).isOne();
        assertThat(thrower.err()).contains(file("thrower.jar").toString(), "no luck", "at sample.Sample$Plugin");
    }
}
