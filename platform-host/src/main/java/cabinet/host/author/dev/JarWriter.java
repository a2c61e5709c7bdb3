package cabinet.host.author.dev;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Writes a plugin jar for speed, not size. Of two entries with one name, the first stays, but lists of providers are joined. */
final class JarWriter implements AutoCloseable {
    static final String INDEX = "META-INF/extensions.idx";
    private static final Pattern SIGNATURE = Pattern.compile("META-INF/[^/]*\\.(SF|RSA|DSA|EC)");
    private static final String SERVICES = "META-INF/services/";

    private final JarOutputStream out;
    private final Map<String, String> lists = new TreeMap<>();
    private final Set<String> names = new HashSet<>();

    JarWriter(Path jar, boolean strictMath) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Plugin-Id", "dev");
        manifest.getMainAttributes().putValue("Plugin-Version", "0.0.0");
        manifest.getMainAttributes().putValue("Cabinet-Strict-Math", String.valueOf(strictMath));
        out = new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)), manifest);
        out.setLevel(Deflater.NO_COMPRESSION);
        names.add("META-INF/MANIFEST.MF");
    }

    void addFiles(Path folder, Collection<Path> files) throws IOException {
        for (Path file : files) {
            try (InputStream in = Files.newInputStream(file)) {
                add(folder.relativize(file).toString().replace(File.separatorChar, '/'), in);
            }
        }
    }

    /** Leaves out the library's signature and index of extensions, which do not hold for this jar. */
    void addLibrary(Path library) throws IOException {
        try (ZipFile zip = new ZipFile(library.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory()
                        && !entry.getName().equals(INDEX)
                        && !SIGNATURE.matcher(entry.getName()).matches()) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        add(entry.getName(), in);
                    }
                }
            }
        }
    }

    private void add(String name, InputStream content) throws IOException {
        if (name.startsWith(SERVICES) || name.equals(INDEX)) {
            lists.merge(name, new String(content.readAllBytes(), UTF_8) + "\n", String::concat);
        } else if (names.add(name)) {
            out.putNextEntry(new ZipEntry(name));
            content.transferTo(out);
        }
    }

    @Override
    public void close() throws IOException {
        try (out) {
            for (Map.Entry<String, String> list : lists.entrySet()) {
                out.putNextEntry(new ZipEntry(list.getKey()));
                out.write(list.getValue().getBytes(UTF_8));
            }
        }
    }
}
