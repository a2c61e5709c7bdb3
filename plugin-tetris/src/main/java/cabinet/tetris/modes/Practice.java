package cabinet.tetris.modes;

import static java.util.Objects.requireNonNull;

import cabinet.api.Effects;
import cabinet.api.Event;
import cabinet.api.Facts;
import cabinet.api.Outcome;
import cabinet.api.Setup;
import cabinet.tetris.fumen.FumenException;
import cabinet.tetris.fumen.FumenReader;
import cabinet.tetris.fumen.Page;
import cabinet.tetris.fumen.Quiz;
import cabinet.tetris.rules.Action;
import cabinet.tetris.rules.Field;
import cabinet.tetris.rules.ModernWell;
import cabinet.tetris.rules.Piece;
import cabinet.tetris.rules.Placement;
import cabinet.tetris.rules.Well;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Free play on boards that the player pastes or paints, with an undo point for each piece and each edit. */
public final class Practice implements GameMode {
    private final ModernWell well;
    private final Effects effects;
    private final Brush brush;
    private List<Page> pages = List.of();
    private int page;

    /** The last tick before the falling piece's own, by the well's count. */
    private long pieceCameAt;

    /** Whether undo already leads back to the start of the falling piece. */
    private boolean marked;

    Practice(Setup setup, Wells wells, Effects effects) {
        this.well = wells.modern(0, setup.get(Options.GRAVITY));
        this.effects = effects;
        this.brush = new Brush(well, this::beginEdit);
    }

    @Override
    public String title() {
        return "Practice";
    }

    @Override
    public String goal() {
        return "Try things, and take them back";
    }

    @Override
    public Well well() {
        return well;
    }

    @Override
    public int countdownTicks() {
        return 0;
    }

    @Override
    public @Nullable Outcome outcome(long ticks) {
        return null;
    }

    @Override
    public void locked(int seat, long ticks) {
        markPiece();
        beginPiece();
    }

    private void beginPiece() {
        marked = false;
        pieceCameAt = well.now();
    }

    /**
     * Waits for a key or the lock: a point set as the piece appears would be set again straight after an undo, and bar
     * the way further back. Under gravity it is dated back, so that undo puts the piece at the top.
     */
    private void markPiece() {
        if (!marked) {
            marked = true;
            effects.undoPoint(well.gravity() == 0 ? 0 : well.now() - pieceCameAt - 1);
        }
    }

    @Override
    public void handle(Event event) {
        brush.handle(event);
        if (event.kind() == Event.Kind.PASTE) {
            paste(event.text());
        } else if (event.kind() == Event.Kind.PRESS && event.action() instanceof Action action) {
            press(action);
        }
    }

    private void press(Action action) {
        if (action.playsPiece() && well.hasPiece()) {
            markPiece();
        } else if (action == Action.NEXT_PAGE && page < pages.size()) {
            show(page + 1);
        } else if (action == Action.PREVIOUS_PAGE && page > 1) {
            show(page - 1);
        } else if (action == Action.CLEAR_BOARD) {
            beginEdit();
            pages = List.of();
            page = 0;
            well.replaceField(new Field());
        }
    }

    private void beginEdit() {
        effects.undoPoint();
        beginPiece();
    }

    private void paste(String text) {
        List<Piece> queue = Piece.parse(text);
        if (!queue.isEmpty()) {
            beginEdit();
            well.deal(queue, null);
        } else if (FumenReader.recognises(text)) {
            try {
                pages = FumenReader.read(text);
                show(1);
            } catch (FumenException unreadable) {
                effects.tell(requireNonNull(unreadable.getMessage()));
            }
        } else {
            effects.tell("That text is neither a fumen (v115@...) nor piece letters such as TIOSZ.");
        }
    }

    private void show(int number) {
        beginEdit();
        page = number;
        Page shown = pages.get(number - 1);
        Placement piece = shown.piece();
        Quiz quiz = Quiz.parse(shown.comment());
        if (quiz != null && piece != null) {
            quiz = quiz.bringing(piece.piece());
        }
        well.replaceField(shown.field());
        if (quiz != null && !quiz.pieces().isEmpty()) {
            well.deal(quiz.pieces(), quiz.held());
        }
        if (piece != null && !well.stand(piece)) {
            effects.tell("The piece on page " + number + " overlaps blocks, so it starts from the top.");
        }
    }

    public Brush brush() {
        return brush;
    }

    /** Returns the number of the page shown, from 1, or 0 if no fumen is open. */
    public int page() {
        return page;
    }

    public int pageCount() {
        return pages.size();
    }

    public String comment() {
        return page == 0 ? "" : pages.get(page - 1).comment();
    }

    @Override
    public void report(Facts facts) {
        facts.put("pages", pages.size()).put("topped_out", well.toppedOut());
    }
}
