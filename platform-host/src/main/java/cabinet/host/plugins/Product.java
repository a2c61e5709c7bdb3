package cabinet.host.plugins;

import cabinet.runtime.text.Ids;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/**
 * What the player has started: Cabinet with all its games, or one game alone.
 *
 * @param name for the window's title
 * @param onlyGame the id of that one game
 */
public record Product(String name, Optional<String> onlyGame) {
    public static final Product CABINET = new Product("Cabinet", Optional.empty());
    private static final String FILE = "exported.properties";

    public static Product only(InstalledGame game) {
        return new Product(game.info().title(), Optional.of(game.id()));
    }

    /** The game that was exported into this installation, or else Cabinet. */
    public static Product in(Path installation) {
        Path file = installation.resolve(FILE);
        if (!Files.isRegularFile(file)) {
            return CABINET;
        }
        try (InputStream in = Files.newInputStream(file)) {
            Properties stored = new Properties();
            stored.load(in);
            return new Product(
                    stored.getProperty("title", ""),
                    Optional.ofNullable(stored.getProperty("game")).filter(Ids::isValid));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Has an installation play this product's only game. */
    public void writeTo(Path installation) throws IOException {
        Properties stored = new Properties();
        stored.setProperty("title", name);
        stored.setProperty("game", onlyGame.orElseThrow());
        try (OutputStream out = Files.newOutputStream(installation.resolve(FILE))) {
            stored.store(out, null);
        }
    }
}
