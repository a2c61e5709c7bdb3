package cabinet.host.gl;

import java.util.List;

/** Judges by its file name, in lower case, how well a font would sit beside Inter. */
final class FontNames {
    /** Sans-serif families, best first. Japanese ones lead, since they decide the look of kanji. */
    private static final List<String> PREFERRED = List.of(
            "notosanscjk",
            "notosansjp",
            "sourcehansans",
            "mplus1-",
            "yugoth",
            "meiryo",
            "msgothic",
            "角",
            "hiragino sans",
            "ipagp",
            "takaopgothic",
            "vl-pgothic",
            "msyh",
            "pingfang",
            "malgun",
            "applesdgothic",
            "nanumgothic",
            "wqy",
            "droidsansfallback",
            "segoeui",
            "seguisym",
            "nirmala",
            "leelaw",
            "dejavusans.",
            "dejavusans-",
            "notosans",
            "arial unicode",
            "apple symbols");

    private static final List<String> UNSUITED = List.of(
            "italic",
            "oblique",
            "thin",
            "light",
            "black",
            "heavy",
            "extra",
            "semi",
            "medium",
            "condensed",
            "mono",
            "code",
            "serif");

    private FontNames() {}

    /** Colour emoji have no outlines, and the last-resort font claims every character. */
    static boolean isUsable(String name) {
        return (name.endsWith(".ttf") || name.endsWith(".otf") || name.endsWith(".ttc") || name.endsWith(".otc"))
                && !name.contains("color")
                && !name.contains("lastresort");
    }

    /** Returns a number that is lower for a better font. */
    static int rank(String name, boolean heavy) {
        int family = 0;
        while (family < PREFERRED.size() && !name.contains(PREFERRED.get(family))) {
            family++;
        }
        boolean unsuited = UNSUITED.stream().anyMatch(name::contains);
        return (unsuited ? 10_000 : 0) + 10 * family + weightMismatch(name, heavy);
    }

    private static int weightMismatch(String name, boolean heavy) {
        boolean bold = name.contains("bold") || name.contains("b.") || name.contains("bd.") || name.contains("w6");
        boolean regular = !bold && (!name.contains(" w") || name.contains("w3"));
        return (heavy ? bold : regular) ? 0 : 1;
    }
}
