package cabinet.runtime.loading;

import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.draw.Image;
import cabinet.runtime.text.PlainText;
import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a jar's {@code describe} came to.
 *
 * @param icons by game id
 * @param warnings mistakes that do not keep its games from being played
 */
public record Description(List<GameInfo> games, Map<String, Image> icons, List<String> warnings) {
    public static final int LARGEST_ICON = 256;

    public void write(WireWriter out) {
        out.list(games, game -> game.write(out));
        out.list(icons.entrySet(), icon -> {
            out.text(icon.getKey());
            writeImage(icon.getValue(), out);
        });
        out.list(warnings, out::text);
    }

    public static Description read(WireReader in) {
        List<GameInfo> games = in.list(() -> GameInfo.read(in));
        Map<String, Image> icons = new TreeMap<>();
        in.list(() -> Map.entry(in.id(), readImage(in, LARGEST_ICON)))
                .forEach(icon -> icons.put(icon.getKey(), icon.getValue()));
        return new Description(games, icons, in.list(() -> PlainText.line(in.text(), 300)));
    }

    public static void writeImage(Image image, WireWriter out) {
        out.unsigned(image.id());
        out.unsigned(image.width());
        out.unsigned(image.height());
        out.ints(image.argb());
    }

    public static Image readImage(WireReader in, int longestSide) {
        try {
            return new Image(in.upTo(Character.MAX_VALUE), in.upTo(longestSide), in.upTo(longestSide), in.ints());
        } catch (IllegalArgumentException e) {
            throw new MalformedException(String.valueOf(e.getMessage()));
        }
    }
}
