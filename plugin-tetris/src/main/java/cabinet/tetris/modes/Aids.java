package cabinet.tetris.modes;

import cabinet.api.Effects;
import cabinet.api.Event;
import cabinet.tetris.bot.Advisor;
import cabinet.tetris.bot.Plan;
import cabinet.tetris.bot.Strength;
import cabinet.tetris.fumen.FumenWriter;
import cabinet.tetris.fumen.Page;
import cabinet.tetris.fumen.Quiz;
import cabinet.tetris.rules.Action;
import cabinet.tetris.rules.ModernWell;
import cabinet.tetris.rules.Piece;
import cabinet.tetris.rules.Placement;
import cabinet.tetris.rules.Well;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What seat 0 can ask for in any mode besides playing: a hint, and a copy of the board. */
final class Aids {
    private final GameMode mode;
    private final Well well;
    private final Effects effects;
    private final Advisor advisor;

    Aids(GameMode mode, Effects effects) {
        this.mode = mode;
        this.well = mode.well();
        this.effects = effects;
        this.advisor = new Advisor(well, effects, "hint");
    }

    void handle(Event event) {
        advisor.hear(event);
        if (event.isPress(Action.HINT)) {
            askForHint();
        } else if (event.isPress(Action.COPY_BOARD)) {
            copyBoard();
        } else if (event.kind() == Event.Kind.PASTE && !(mode instanceof Practice)) {
            effects.tell("Boards and queues can be pasted in Practice.");
        }
    }

    private void askForHint() {
        if (mode instanceof Versus) {
            effects.tell("There are no hints in Versus.");
        } else if (well.hasPiece()) {
            effects.assisted();
            advisor.ask(Strength.STRONGEST, mode.botStyle(), 0);
        }
    }

    /** The hold and the previews go along as a quiz comment, so that pasting gives back the whole position. */
    private void copyBoard() {
        List<Piece> pieces = new ArrayList<>();
        if (well.hasPiece()) {
            pieces.add(well.falling().piece());
        }
        pieces.addAll(Piece.parse(well.queue().toString()));
        Placement piece =
                well.hasPiece() && well instanceof ModernWell ? well.falling().placement() : null;
        effects.copy(FumenWriter.write(List.of(Page.of(well.field(), piece, new Quiz(well.held(), pieces).comment()))));
        effects.tell(
                well.field().height() > Page.ROWS
                        ? "Copied the lowest " + Page.ROWS + " rows, which is all that a fumen holds."
                        : "Copied the board as a fumen.");
    }

    @Nullable
    Plan hint() {
        return advisor.plan();
    }
}
