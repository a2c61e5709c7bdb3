package cabinet.runtime.loading;

import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.catalog.OptionInfo;
import cabinet.runtime.draw.Image;
import cabinet.runtime.journal.Header;
import cabinet.runtime.wire.Id;
import cabinet.runtime.wire.OneLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a jar's {@code describe} came to.
 *
 * @param icons by game id
 * @param warnings mistakes that do not keep its games from being played
 */
public record Description(List<GameInfo> games, Map<@Id String, Image> icons, List<@OneLine String> warnings) {
    public static final int LARGEST_ICON = 256;

    public Description {
        for (GameInfo game : games) {
            if (game.modes().isEmpty() || game.actions().size() > Header.MOST_ACTIONS) {
                throw new IllegalArgumentException("a game has no mode, or too many actions");
            }
            List<OptionInfo> options = new ArrayList<>(game.options());
            game.modes().forEach(mode -> options.addAll(mode.options()));
            options.forEach(option -> option.parse(option.initial()));
        }
        icons.values().forEach(Description::checkIcon);
    }

    static Image checkIcon(Image icon) {
        if (Math.max(icon.width(), icon.height()) > LARGEST_ICON) {
            throw new IllegalArgumentException("It is larger than the limit of " + LARGEST_ICON + " pixels.");
        }
        return icon;
    }
}
