package cabinet.benchmarks.drawing;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Colors;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** libGDX in a JVM of its own, which keeps its own time and waits while it is not its turn. */
final class LibGdxContender implements Contender, AutoCloseable {
    private final Path folder;
    private final Writer requests;
    private final BufferedReader answers;

    LibGdxContender(String gameId, Path folder) throws IOException {
        this.folder = folder;
        Process peer = new ProcessBuilder(LibGdx.command(
                        "DrawingPeer",
                        gameId,
                        folder.toString(),
                        Integer.toString(Job.WIDTH),
                        Integer.toString(Job.HEIGHT),
                        Integer.toString(Colors.BACKGROUND)))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        requests = peer.outputWriter(UTF_8);
        answers = peer.inputReader(UTF_8);
    }

    @Override
    public long submit(Job job) throws IOException {
        return ask("submit", job);
    }

    @Override
    public long frame(Job job) throws IOException {
        return ask("frame", job);
    }

    @Override
    public int[] picture(Job job) throws IOException {
        ask("picture", job);
        ByteBuffer rgba = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("libgdx.rgba")));
        int[] pixels = new int[rgba.capacity() / Integer.BYTES];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = rgba.getInt() >>> 8;
        }
        return pixels;
    }

    private long ask(String what, Job job) throws IOException {
        requests.write(what + " " + job.amount() + " " + job.variant() + "\n");
        requests.flush();
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            if (line.startsWith("=")) {
                return Long.parseLong(line.substring(1));
            }
        }
        throw new IOException("libGDX has stopped; it needs a display");
    }

    /** The peer exits at the end of its input. */
    @Override
    public void close() throws IOException {
        requests.close();
    }
}
