package cabinet.tetris.bot;

import cabinet.tetris.rules.FallingPiece;
import cabinet.tetris.rules.Placement;
import cabinet.tetris.rules.Spin;
import cabinet.tetris.rules.Stroke;
import java.util.ArrayList;
import java.util.List;

/**
 * What to do with the falling piece, and where that puts it. As text, which goes into the replay, it is a letter a key.
 *
 * @param strokes those after the hold, if there is one, and before the final drop
 */
public record Plan(boolean hold, List<Stroke> strokes, Placement target, long footprint, Spin spin) {
    private static final char HOLD = 'h';

    /** In the order of {@link Stroke}. */
    private static final String STROKE_LETTERS = "lrcaoLRd";

    private static final Stroke[] STROKES = Stroke.values();

    static String write(boolean hold, List<Stroke> strokes) {
        StringBuilder text = new StringBuilder(hold ? String.valueOf(HOLD) : "");
        strokes.forEach(stroke -> text.append(STROKE_LETTERS.charAt(stroke.ordinal())));
        return text.toString();
    }

    /** Follows the keys from the position that they were found for. */
    static Plan read(String text, Position position) {
        Placement afterHold = text.indexOf(HOLD) == 0 ? position.start(true) : null;
        List<Stroke> strokes = new ArrayList<>();
        for (int i = 0; i < text.length(); i++) {
            int index = STROKE_LETTERS.indexOf(text.charAt(i));
            if (index >= 0) {
                strokes.add(STROKES[index]);
            }
        }
        FallingPiece piece = new FallingPiece(position.field(), position.system());
        piece.put(afterHold == null ? position.falling() : afterHold);
        follow(strokes, piece, position.sinking());
        return new Plan(afterHold != null, strokes, piece.placement(), piece.footprint(), piece.spin());
    }

    /** Applies strokes to a piece and drops it. */
    static void follow(List<Stroke> strokes, FallingPiece piece, boolean sinking) {
        for (int i = 0; i < strokes.size(); i++) {
            if (sinking) {
                Stroke.SINK.apply(piece);
            }
            strokes.get(i).apply(piece);
        }
        Stroke.SINK.apply(piece);
    }
}
