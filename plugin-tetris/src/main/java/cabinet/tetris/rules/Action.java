package cabinet.tetris.rules;

/** What a player can press. */
public enum Action {
    LEFT("Move left"),
    RIGHT("Move right"),
    SOFT_DROP("Soft drop"),
    HARD_DROP("Hard drop"),
    ROTATE_CW("Turn right"),
    ROTATE_CCW("Turn left"),
    ROTATE_180("Half turn"),
    HOLD("Hold"),
    HINT("Hint"),
    NEXT_PAGE("Next page"),
    PREVIOUS_PAGE("Previous page"),
    COPY_BOARD("Copy as fumen"),
    CLEAR_BOARD("Clear the board");

    private final String label;

    Action(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** Returns whether the action is one of those that play a piece. */
    public boolean playsPiece() {
        return compareTo(HOLD) <= 0;
    }

    /** Returns the clockwise quarter turns that the action makes, or 0. */
    public int quarterTurns() {
        return switch (this) {
            case ROTATE_CW -> 1;
            case ROTATE_180 -> 2;
            case ROTATE_CCW -> 3;
            default -> 0;
        };
    }
}
