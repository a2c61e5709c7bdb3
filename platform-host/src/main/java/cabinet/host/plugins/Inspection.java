package cabinet.host.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.runtime.text.PlainText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.pf4j.DefaultVersionManager;

/**
 * What can be told about a jar without running any of it.
 *
 * @param problem why it cannot be used, or empty
 */
record Inspection(String id, String version, String author, String problem) {
    static final String DAMAGED = "is incomplete or damaged; copy or download it again";

    private static final String INDEX = "META-INF/extensions.idx";
    private static final int LARGEST_TEXT = 8 << 20;
    /** A class file's major version less this is its Java release. */
    private static final int RELEASE_OFFSET = 44;

    /** Give it a private copy: on Windows a file that is open as a zip cannot be replaced. */
    static Inspection of(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            byte[] manifest = bytes(zip, "META-INF/MANIFEST.MF", LARGEST_TEXT);
            Attributes main = new Manifest(new ByteArrayInputStream(manifest)).getMainAttributes();
            return new Inspection(
                    value(main, "Plugin-Id"),
                    value(main, "Plugin-Version"),
                    value(main, "Plugin-Provider"),
                    manifest.length == 0 ? "is not a Cabinet plugin: it has no manifest" : problem(main, zip));
        } catch (IOException | IllegalArgumentException e) {
            return new Inspection(
                    "", "", "", DAMAGED + " (" + PlainText.line(String.valueOf(e.getMessage()), 80) + ")");
        }
    }

    private static String problem(Attributes main, ZipFile zip) throws IOException {
        if (value(main, "Plugin-Id").isEmpty()) {
            return "is not a Cabinet plugin: its manifest has no Plugin-Id";
        }
        if (value(main, "Plugin-Version").isEmpty()) {
            return "has no Plugin-Version in its manifest; its author must add one";
        }
        String dependencies = value(main, "Plugin-Dependencies");
        if (!dependencies.isEmpty()) {
            return "declares dependencies on other plugins (" + dependencies
                    + "), but a plugin must be self-contained; its author must bundle what it needs";
        }
        String unmet = unmetRequirement(value(main, "Plugin-Requires"));
        return unmet.isEmpty() ? problemWithClasses(zip) : unmet;
    }

    private static String unmetRequirement(String requires) {
        String facts = " (" + requires + "); this is " + Versions.CABINET;
        if (requires.isEmpty() || requires.equals("*")) {
            return "";
        }
        if (requires.matches("(>= *)?[0-9]+(\\.[0-9]+)*")) {
            return Versions.compare(requires, Versions.CABINET) > 0 ? "needs a newer Cabinet" + facts : "";
        }
        try {
            if (new DefaultVersionManager().checkVersionConstraint(Versions.CABINET, requires)) {
                return "";
            }
            boolean newer = Versions.compare(requires.split("[&|]")[0], Versions.CABINET) > 0;
            return (newer ? "needs a newer Cabinet" : "needs another version of Cabinet") + facts;
        } catch (RuntimeException unreadable) {
            return "has a Plugin-Requires that cannot be read (" + requires
                    + "); its author must write a version such as " + Versions.CABINET;
        }
    }

    private static String problemWithClasses(ZipFile zip) throws IOException {
        if (zip.getEntry(INDEX) == null) {
            return "was built without the extension index (" + INDEX
                    + "); its author must mark a GamePlugin with @Extension and compile with -proc:full";
        }
        // A bundled library may hold newer classes that it never loads here, so only the plugin's own packages count.
        List<String> packages = new String(bytes(zip, INDEX, LARGEST_TEXT), UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(name -> name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/'))
                .distinct()
                .limit(100)
                .toList();
        int needed = 0;
        for (ZipEntry entry : Collections.list(zip.entries())) {
            String name = entry.getName();
            if (name.endsWith(".class")
                    && packages.stream().anyMatch(own -> own.isEmpty() ? !name.contains("/") : name.startsWith(own))) {
                byte[] start = bytes(zip, name, 8);
                needed = Math.max(
                        needed, start.length < 8 ? 0 : ByteBuffer.wrap(start).getChar(6) - RELEASE_OFFSET);
            }
        }
        int running = Runtime.version().feature();
        return needed > running ? "needs Java " + needed + "; this is " + running : "";
    }

    private static byte[] bytes(ZipFile zip, String name, int limit) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        try (InputStream in = entry == null ? InputStream.nullInputStream() : zip.getInputStream(entry)) {
            return in.readNBytes(limit);
        }
    }

    private static String value(Attributes main, String name) {
        return PlainText.line(
                Objects.requireNonNullElse(main.getValue(name), "").strip(), 120);
    }
}
