package cabinet.tetris.fumen;

/** Says, in words for the player, why a text is not a fumen that can be read. */
public final class FumenException extends Exception {
    private static final long serialVersionUID = 1;

    FumenException(String reason) {
        super(reason);
    }
}
