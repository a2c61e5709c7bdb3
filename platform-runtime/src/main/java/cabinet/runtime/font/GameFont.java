package cabinet.runtime.font;

import cabinet.api.Font;

/** A font that a game has brought. */
public record GameFont(Letters letters) implements Font {
    static GameFont of(Font font) {
        if (!(font instanceof GameFont own)) {
            throw new IllegalArgumentException("A font must come from Assets, but this is " + font);
        }
        return own;
    }
}
