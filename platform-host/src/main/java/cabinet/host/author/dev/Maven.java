package cabinet.host.author.dev;

import static cabinet.runtime.text.Messages.message;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A project that has a pom.xml. */
final class Maven implements BuildTool {
    private static final String PACKED = "/project/dependencies/dependency[not(scope='provided' or scope='test')]";
    private static final String STRICT = "//manifestEntries/Cabinet-Strict-Math";
    private static final String ONE_DEPENDENCY = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>cabinet</groupId><artifactId>dev</artifactId><version>1</version>
              <dependencies>
                <dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></dependency>
              </dependencies>
            </project>
            """;

    private final JarQuery query;
    private final boolean hasLibraries;
    private final boolean strictMath;

    Maven(byte[] pom, JarQuery query) throws Problem, IOException {
        this.query = query;
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            DocumentBuilder reader = factory.newDocumentBuilder();
            reader.setErrorHandler(new DefaultHandler());
            Document document = reader.parse(new ByteArrayInputStream(pom));
            XPath search = XPathFactory.newInstance().newXPath();
            hasLibraries = search.evaluateExpression(PACKED, document, Boolean.class);
            strictMath = Boolean.parseBoolean(search.evaluate(STRICT, document).strip());
        } catch (SAXException | ParserConfigurationException | XPathExpressionException e) {
            throw new Problem(message("dev.bad_pom"), List.of(String.valueOf(e.getMessage())));
        }
    }

    @Override
    public boolean strictMath() {
        return strictMath;
    }

    @Override
    public List<Path> libraries() throws Problem, IOException {
        return hasLibraries ? ask(null, query.root().resolve("pom.xml")) : List.of();
    }

    @Override
    public List<Path> fetch(String group, String artifact, String version) throws Problem, IOException {
        return ask(
                artifact,
                Files.writeString(
                        query.scratch().resolve("pom.xml"), ONE_DEPENDENCY.formatted(group, artifact, version)));
    }

    private List<Path> ask(@Nullable String artifact, Path pom) throws Problem, IOException {
        return query.ask(
                "Maven",
                artifact,
                List.of(
                        JarQuery.WINDOWS ? query.program("mvnw.cmd", "mvn.cmd") : query.program("mvnw", "mvn"),
                        "--batch-mode",
                        "--quiet",
                        "--file",
                        pom.toString(),
                        "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
                        "-DincludeScope=runtime",
                        "-DoutputEncoding=UTF-8",
                        "-Dmdep.outputFile=" + query.answer()));
    }
}
