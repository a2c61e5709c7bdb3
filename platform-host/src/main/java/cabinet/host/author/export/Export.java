package cabinet.host.author.export;

import static cabinet.runtime.text.Messages.message;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cabinet.host.files.Home;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginFolders;
import cabinet.host.plugins.Product;
import cabinet.runtime.text.Ids;
import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * A copy of this Cabinet for one system, with one game as its only plugin.
 *
 * @param jdk without one, the player needs Java, and the native code of every processor is kept
 */
public record Export(InstalledGame game, TargetSystem system, Optional<Jdk> jdk) {
    /** Returns the name of the script that starts the game. */
    public String writeTo(ExportFolder folder) throws IOException {
        String id = Home.fileName(game.id());
        String starter = id + system.scriptExtension;
        folder.replace(draft -> {
            Path files = draft.resolve(ExportFolder.FILES);
            copyCabinet(files);
            copy(game.jar(), files.resolve("plugins").resolve(id + ".jar"));
            Product.only(game).writeTo(files);
            if (jdk.isPresent()) {
                jdk.get().link(game.jar(), files.resolve("runtime"));
            }
            String script =
                    Resources.toString(Resources.getResource(Export.class, "start" + system.scriptExtension), UTF_8);
            writeScript(draft.resolve(starter), script.replace("{game}", id).replace("{files}", ExportFolder.FILES));
        });
        return starter;
    }

    private void copyCabinet(Path files) throws IOException {
        Path host = PluginFolders.codeOf(Export.class);
        Path app = requireNonNull(host.getParent());
        String script = "cabinet" + system.scriptExtension;
        copy(host, files.resolve("cabinet.jar"));
        writeScript(
                files.resolve(script),
                Files.readString(PluginFolders.installation().resolve(script)));
        copy(PluginFolders.installation().resolve("LICENSE"), files.resolve("LICENSE"));
        List<String> parts = new ArrayList<>(List.of("licenses", "lib/jvm.options"));
        processors().forEach(processor -> parts.add("lib/natives/" + Ids.of(system) + "/" + Ids.of(processor)));
        // The manifest names the libraries of this build, where the folder may also hold those of an older one.
        try (JarFile jar = new JarFile(host.toFile())) {
            Splitter.on(' ')
                    .splitToStream(jar.getManifest().getMainAttributes().getValue("Class-Path"))
                    .filter(library -> !library.contains("-natives-"))
                    .forEach(parts::add);
        }
        for (String part : parts) {
            copy(app.resolve(part), files.resolve(part));
            if (part.startsWith("lib/sqlite-jdbc")) {
                dropOtherSystems(files.resolve(part));
            }
        }
    }

    private List<Processor> processors() {
        return jdk.map(each -> List.of(each.processor())).orElse(List.of(Processor.values()));
    }

    private void dropOtherSystems(Path sqlite) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(sqlite)) {
            for (Path library : filesUnder(jar.getPath("org/sqlite/native"))) {
                if (processors().stream()
                        .noneMatch(processor -> library.startsWith(
                                "org/sqlite/native/" + system.sqliteFolder + "/" + processor.sqliteFolder))) {
                    Files.delete(library);
                }
            }
        }
    }

    /** The copies get the usual permissions, even where the installation is read-only or the original private. */
    private static void copy(Path from, Path to) throws IOException {
        for (Path file : filesUnder(from)) {
            Path copy = to.resolve(from.relativize(file));
            MoreFiles.createParentDirectories(copy);
            MoreFiles.asByteSource(file).copyTo(MoreFiles.asByteSink(copy));
        }
    }

    private static List<Path> filesUnder(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private void writeScript(Path file, String text) throws IOException {
        Files.writeString(file, text.replaceAll("\\R", system == TargetSystem.WINDOWS ? "\r\n" : "\n"));
        if (!file.toFile().setExecutable(true, false)) {
            throw new IOException(message("export.not_executable", file.getFileName()));
        }
    }
}
