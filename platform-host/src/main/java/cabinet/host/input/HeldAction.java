package cabinet.host.input;

/** A game's action that is pushed now, by an amount above 0. */
public record HeldAction(int seat, String action, double amount) {
    /** Returns whether it counts as pressed. */
    public boolean down() {
        return Analog.down(amount);
    }
}
