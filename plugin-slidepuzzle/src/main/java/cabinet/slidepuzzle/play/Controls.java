package cabinet.slidepuzzle.play;

import cabinet.api.Click;
import cabinet.api.Event;
import cabinet.api.Input;
import cabinet.api.Setup;
import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.rules.Grid;
import java.util.List;
import java.util.Optional;

/** Turns keys and the pointer into pushes, as the handling options say. */
public final class Controls {
    private final boolean hover;
    private final boolean arrowsMoveBlank;
    private final boolean repeat;
    private boolean holdingBlank;
    private int pointedCell = Grid.NOWHERE;
    private Optional<Button> pointedButton = Optional.empty();

    Controls(Setup setup) {
        hover = setup.get(Handling.POINTER) == Handling.Pointer.HOVER;
        arrowsMoveBlank = setup.get(Handling.ARROWS) == Handling.Arrows.BLANK;
        repeat = setup.get(Handling.REPEAT);
    }

    /** Returns the push that a key press asks for. */
    Optional<Push> key(Event event) {
        return Direction.ALL.stream()
                .filter(key -> event.isPress(Action.of(key)))
                .findFirst()
                .map(this::push);
    }

    /** Adds the pushes of keys that have been held long enough. */
    void addRepeats(Input input, List<Push> pushes) {
        if (repeat) {
            for (Direction key : Direction.ALL) {
                if (input.repeated(Action.of(key)) && !input.pressed(Action.of(key))) {
                    pushes.add(push(key));
                }
            }
        }
    }

    /**
     * Follows the pointer, and returns the push that it asks for. Hovering begins only at the blank or with a click, so
     * that reaching for the board does not start the clock.
     */
    Optional<Push> pointer(Event event, Tray tray) {
        int before = pointedCell;
        pointedCell = tray.cellAt(event.x(), event.y());
        if (pointedCell == Grid.NOWHERE) {
            return Optional.empty();
        }
        boolean click = event.isPress(Click.LEFT);
        holdingBlank |= click || pointedCell == tray.board().blank();
        boolean pushes = click || (hover && holdingBlank && pointedCell != before);
        return pushes ? Push.from(pointedCell, tray.board()) : Optional.empty();
    }

    /** Follows the pointer over the buttons, and returns the one that it clicks. */
    Optional<Button> button(Event event, Tray tray) {
        pointedButton = Button.at(event.x(), event.y(), tray.placement());
        return event.isPress(Click.LEFT) ? pointedButton : Optional.empty();
    }

    /** Lets go of the board, when it is replaced or the solver takes over. */
    void release() {
        holdingBlank = false;
        pointedCell = Grid.NOWHERE;
    }

    private Push push(Direction key) {
        return new Push(arrowsMoveBlank ? key.opposite() : key, 1);
    }

    /** Returns the cell under the pointer, or {@link Grid#NOWHERE}. */
    public int pointedCell() {
        return pointedCell;
    }

    public Optional<Button> pointedButton() {
        return pointedButton;
    }

    /** Returns whether hover control is waiting for the pointer to touch the blank. */
    public boolean awaitsHover() {
        return hover && !holdingBlank;
    }
}
