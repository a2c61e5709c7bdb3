package cabinet.host.author.dev;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Writes a plugin jar for speed, not size. Of two entries with one name, the first stays. */
final class JarWriter implements AutoCloseable {
    private final JarOutputStream out;
    private final Set<String> names = new HashSet<>();

    JarWriter(Path jar) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Plugin-Id", "dev");
        manifest.getMainAttributes().putValue("Plugin-Version", "0.0.0");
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

    /** Leaves out the library's signature, which would not hold for this jar. */
    void addLibrary(Path library) throws IOException {
        try (ZipFile zip = new ZipFile(library.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory() && !entry.getName().matches("META-INF/[^/]*\\.(SF|RSA|DSA|EC)")) {
                    add(entry.getName(), zip.getInputStream(entry));
                }
            }
        }
    }

    private void add(String name, InputStream content) throws IOException {
        if (names.add(name)) {
            out.putNextEntry(new ZipEntry(name));
            content.transferTo(out);
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
