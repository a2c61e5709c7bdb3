package cabinet.runtime.loading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.Enumeration;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.pf4j.PluginClassLoader;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginManager;

/** Loads a plugin's classes and the libraries in its jar, ahead of any that Cabinet has too. */
final class JarClassLoader extends PluginClassLoader {
    /** A plugin that bundles these must still use the host's, or its classes would not be the host's classes. */
    private static final List<String> SHARED_PACKAGES =
            List.of("cabinet.api.", "com.google.inject.", "jakarta.inject.");

    private final Path jar;
    private final boolean strictMath;
    private final boolean sharesLogging;

    JarClassLoader(PluginManager manager, PluginDescriptor descriptor, Path jar) {
        super(manager, descriptor, JarClassLoader.class.getClassLoader());
        this.jar = jar;
        try (JarFile file = new JarFile(jar.toFile(), false)) {
            strictMath = "true"
                    .equalsIgnoreCase(String.valueOf(
                                    file.getManifest().getMainAttributes().getValue("Cabinet-Strict-Math"))
                            .strip());
            // A Plugin-Class inherits a logger of the host's, and cannot use it as one of its own.
            ZipEntry main = file.getEntry(descriptor.getPluginClass().replace('.', '/') + ".class");
            sharesLogging = main != null
                    && new String(file.getInputStream(main).readAllBytes(), ISO_8859_1).contains("Lorg/slf4j/Logger;");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected boolean shouldDelegateToParent(String name) {
        return super.shouldDelegateToParent(name)
                || SHARED_PACKAGES.stream().anyMatch(name::startsWith)
                || (sharesLogging && name.startsWith("org.slf4j."));
    }

    /** The host's providers of a service implement the host's copy of it, and are of no use to a plugin that has its own. */
    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        String service = name.replaceFirst("^META-INF/services/", "");
        boolean ownService = !service.equals(name) && findResource(service.replace('.', '/') + ".class") != null;
        return ownService ? findResources(name) : super.getResources(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String path = name.replace('.', '/') + ".class";
        if (!strictMath || findResource(path) == null) {
            return super.findClass(name);
        }
        try (InputStream in = getResourceAsStream(path)) {
            byte[] code = StrictCalls.in(requireNonNull(in).readAllBytes());
            return defineClass(
                    name, code, 0, code.length, new CodeSource(jar.toUri().toURL(), (CodeSigner[]) null));
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
