package cabinet.host.author.dev;

import static cabinet.runtime.text.Messages.message;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Finds the jars that a project's pom.xml adds to its plugin. Maven is slow, so it is asked only if there are any. */
final class Libraries {
    private static final String PACKED = "/project/dependencies/dependency[not(scope='provided' or scope='test')]";

    private Libraries() {}

    static List<Path> of(Project project, Path scratch) throws Problem, IOException {
        if (!Files.exists(project.pom()) || !namesAny(project.pom())) {
            return List.of();
        }
        Path answer = scratch.resolve("libraries.txt");
        Path log = scratch.resolve("maven.log");
        Process maven = new ProcessBuilder(
                        File.separatorChar == '\\' ? "mvn.cmd" : "mvn",
                        "--batch-mode",
                        "--quiet",
                        "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
                        "-DincludeScope=runtime",
                        "-Dmdep.regenerateFile",
                        "-Dmdep.outputFile=" + answer)
                .directory(project.root().toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            if (maven.waitFor() != 0) {
                throw new Problem(
                        message("dev.no_libraries"),
                        new String(Files.readAllBytes(log), UTF_8)
                                .lines()
                                .limit(3)
                                .toList());
            }
        } catch (InterruptedException closing) {
            maven.destroy();
            throw new InterruptedIOException();
        }
        return Stream.of(Files.readString(answer).strip().split(File.pathSeparator))
                .filter(name -> name.endsWith(".jar"))
                .map(Path::of)
                .toList();
    }

    private static boolean namesAny(Path pom) throws Problem, IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            DocumentBuilder reader = factory.newDocumentBuilder();
            reader.setErrorHandler(new DefaultHandler());
            return (Boolean) XPathFactory.newInstance()
                    .newXPath()
                    .evaluate(PACKED, reader.parse(pom.toFile()), XPathConstants.BOOLEAN);
        } catch (SAXException | ParserConfigurationException | XPathExpressionException e) {
            throw new Problem(message("dev.bad_pom"), List.of(String.valueOf(e.getMessage())));
        }
    }
}
