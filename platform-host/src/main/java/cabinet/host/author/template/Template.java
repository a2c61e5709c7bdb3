package cabinet.host.author.template;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cabinet.runtime.text.BadInputException;
import com.google.common.io.Resources;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files of one kind of new project. In their texts, <code>{{name}}</code> stands for a value, and the lines between
 * <code>{{if choice}}</code> and <code>{{end}}</code> belong only to projects of that choice.
 */
public record Template(boolean kotlin, boolean gradle, boolean pixelArt) {
    private static final Pattern VALUE = Pattern.compile("\\{\\{(\\w+)}}");
    private static final Pattern SECTION = Pattern.compile("(?s)\\{\\{if ([\\w-]+)}}\n(.*?)\\{\\{end}}\n");
    private static final List<String> KOTLIN_WORDS =
            List.of("as", "fun", "in", "is", "kotlin", "object", "typealias", "typeof", "val", "var", "when");
    private static final List<String> PIXEL_ART =
            List.of("level.tmx", "tiles.tsx", "tiles.png", "hills.png", "hero.png");

    /** What tests the project and makes its jar. */
    public String buildCommand() {
        return gradle ? "gradle build" : "mvn package";
    }

    /** @throws BadInputException if the name cannot be an id */
    ProjectNames names(String id) throws IOException {
        String code = code(starter() + "/Game") + code(starter() + "/Test") + code("Play");
        return ProjectNames.of(
                id, code.replaceAll("\\{\\{\\w+}}|\"[^\"]*\"|/[/*].*", ""), kotlin ? KOTLIN_WORDS : List.of());
    }

    /** @param set {@code main} or {@code test} */
    String source(String set, ProjectNames names, String className) {
        return String.join("/", "src", set, language(), names.packageName(), className + ending());
    }

    /** Returns each file's content by its path in the project. */
    Map<String, byte[]> files(ProjectNames names, String kitVersion) throws IOException {
        Map<String, String> values = Map.of(
                "id", names.id(),
                "Title", names.title(),
                "package", names.packageName(),
                "Class", names.className(),
                "kit", kitVersion,
                "release", kitVersion.substring(0, kitVersion.indexOf('-')),
                "build", buildCommand(),
                "jar", (gradle ? "build/libs/" : "target/") + names.id() + ".jar");
        Map<String, byte[]> files = new LinkedHashMap<>();
        texts(names).forEach((path, text) -> files.put(path, fill(text, values).getBytes(UTF_8)));
        if (pixelArt) {
            for (String asset : PIXEL_ART) {
                files.put("src/main/resources/" + asset, read("pixel-art/" + asset));
            }
        }
        return files;
    }

    private Map<String, String> texts(ProjectNames names) throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put(source("main", names, names.className()), code(starter() + "/Game"));
        texts.put(source("test", names, names.className() + "Test"), code(starter() + "/Test"));
        texts.put(source("test", names, "Play" + names.className()), code("Play"));
        texts.put("README.md", text("README.md"));
        texts.put(".gitignore", text("gitignore"));
        texts.put(".gitattributes", text("gitattributes"));
        if (gradle) {
            texts.put("build.gradle.kts", text("build.gradle.kts"));
            texts.put("settings.gradle.kts", text("settings.gradle.kts"));
        } else {
            texts.put("pom.xml", text("pom.xml"));
            texts.put(".mvn/maven.config", text("maven.config"));
        }
        if (kotlin) {
            texts.put("src/main/resources/META-INF/extensions.idx", text("extensions.idx"));
        }
        return texts;
    }

    private String fill(String text, Map<String, String> values) {
        Set<String> choices = Set.of(language(), gradle ? "gradle" : "maven", starter());
        String chosen = SECTION.matcher(text).replaceAll(section -> choices.contains(section.group(1)) ? "$2" : "");
        return VALUE.matcher(chosen)
                .replaceAll(value -> Matcher.quoteReplacement(requireNonNull(values.get(value.group(1)))));
    }

    private String language() {
        return kotlin ? "kotlin" : "java";
    }

    private String ending() {
        return kotlin ? ".kt" : ".java";
    }

    private String starter() {
        return pixelArt ? "pixel-art" : "plain";
    }

    private String code(String name) throws IOException {
        return text(name + ending());
    }

    private static String text(String name) throws IOException {
        return new String(read(name + ".txt"), UTF_8);
    }

    private static byte[] read(String name) throws IOException {
        return Resources.toByteArray(Resources.getResource(Template.class, name));
    }
}
