package cabinet.host.author.dev;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A project that has a Gradle script, in Kotlin or Groovy. */
final class Gradle implements BuildTool {
    /** Strings are matched too, so that nothing inside one is taken for a comment. */
    private static final Pattern STRING_OR_COMMENT =
            Pattern.compile("(\"[^\"\\n]*\"|'[^'\\n]*')|//[^\\n]*|(?s:/\\*.*?\\*/)");

    private static final Pattern PACKED =
            Pattern.compile("\\b(implementation|runtimeOnly|api|kotlin)[\\s(]|kotlin\\.jvm");
    private static final Pattern STRICT = Pattern.compile("Cabinet-Strict-Math\\W+(to\\W+)?(?i:true)");
    private static final String TASK = """
            allprojects { project ->
                if (project.projectDir != gradle.startParameter.currentDir) return
                project.tasks.register('cabinetJars') { task ->
                    def jars = project.hasProperty('cabinetArtifact')
                            ? project.configurations.detachedConfiguration(project.dependencies.create(project.cabinetArtifact))
                            : project.configurations.runtimeClasspath
                    task.dependsOn jars
                    task.doLast { new File(project.cabinetAnswer).setText(jars.asPath, 'UTF-8') }
                }
            }
            """;

    private final JarQuery query;
    private final String code;

    Gradle(Path script, JarQuery query) throws IOException {
        this.query = query;
        code = STRING_OR_COMMENT
                .matcher(new String(Files.readAllBytes(script), UTF_8))
                .replaceAll("$1");
    }

    @Override
    public boolean strictMath() {
        return STRICT.matcher(code).find();
    }

    @Override
    public List<Path> libraries() throws Problem, IOException {
        return PACKED.matcher(code).find() ? ask(null) : List.of();
    }

    @Override
    public List<Path> fetch(String group, String artifact, String version) throws Problem, IOException {
        return ask(artifact, "-PcabinetArtifact=" + String.join(":", group, artifact, version));
    }

    private List<Path> ask(@Nullable String artifact, String... options) throws Problem, IOException {
        List<String> command = new ArrayList<>(List.of(
                JarQuery.WINDOWS ? query.program("gradlew.bat", "gradle.bat") : query.program("gradlew", "gradle"),
                "--quiet",
                "--no-configuration-cache",
                "--init-script",
                Files.writeString(query.scratch().resolve("jars.gradle"), TASK).toString(),
                "-PcabinetAnswer=" + query.answer(),
                "cabinetJars"));
        command.addAll(List.of(options));
        return query.ask("Gradle", artifact, command);
    }
}
