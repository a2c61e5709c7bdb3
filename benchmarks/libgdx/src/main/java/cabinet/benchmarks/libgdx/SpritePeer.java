package cabinet.benchmarks.libgdx;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/**
 * Draws a crowd of sprites on request. The argument is the crowd's file. Each line of input is {@code submit}, {@code
 * frame} or {@code picture}, then a count and whether to rotate; each is answered with {@code =} and the nanoseconds it
 * took. A picture is saved beside the crowd's file, as {@code libgdx.rgba}.
 */
public final class SpritePeer extends ApplicationAdapter {
    private final Path crowd;

    private SpritePeer(Path crowd) {
        this.crowd = crowd;
    }

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setInitialVisible(false);
        configuration.disableAudio(true);
        new Lwjgl3Application(new SpritePeer(Path.of(arguments[0])), configuration);
    }

    @Override
    public void create() {
        try (BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8))) {
            BatchedCrowd batched = new BatchedCrowd(crowd);
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                String[] words = line.split(" ");
                int count = Integer.parseInt(words[1]);
                boolean rotated = Boolean.parseBoolean(words[2]);
                long nanos = words[0].equals("submit") ? batched.submit(count, rotated) : batched.frame(count, rotated);
                if (words[0].equals("picture")) {
                    batched.save(crowd.resolveSibling("libgdx.rgba"));
                }
                System.out.println("=" + nanos);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Gdx.app.exit();
    }
}
