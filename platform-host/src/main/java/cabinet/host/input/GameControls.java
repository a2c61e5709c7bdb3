package cabinet.host.input;

import cabinet.host.input.InputEvent.Action;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A run's bindings and seats: which actions the controls now held add up to. */
final class GameControls {
    /** What a control stands for, which for a chord is not its own key, and how far it is pushed. */
    record Push(Binding binding, double amount) {}

    private record Target(int seat, String action) {}

    private final Seating seating;
    private Bindings bindings = Bindings.none();
    private Map<Target, Double> amounts = new LinkedHashMap<>();

    GameControls(Seating seating) {
        this.seating = seating;
    }

    Bindings bindings() {
        return bindings;
    }

    void setBindings(Bindings bindings) {
        this.bindings = bindings;
    }

    /** Returns the seat that has an action on this key of this device, or {@link Seating#NONE}. */
    int seatUsing(int device, Binding key) {
        for (int seat = seating.seats() - 1; seat >= 0; seat--) {
            boolean reachable = device == Control.KEYBOARD || seating.seatOf(device) == seat;
            if (reachable && !bindings.actionsOn(seat, key).isEmpty()) {
                return seat;
            }
        }
        return Seating.NONE;
    }

    /** Takes in what is pushed now, and describes each action that this changes. */
    void update(long nanos, Map<Control, Push> pushes, Consumer<InputEvent> changes) {
        Map<Target, Double> before = amounts;
        amounts = amountsOf(pushes);
        before.forEach((target, amount) -> describe(nanos, target, amount, amounts.getOrDefault(target, 0.0), changes));
        amounts.forEach((target, amount) -> {
            if (!before.containsKey(target)) {
                describe(nanos, target, 0, amount, changes);
            }
        });
    }

    List<HeldAction> held(Map<Control, Push> pushes) {
        return amountsOf(pushes).entrySet().stream()
                .map(entry -> new HeldAction(entry.getKey().seat, entry.getKey().action, entry.getValue()))
                .toList();
    }

    private Map<Target, Double> amountsOf(Map<Control, Push> pushes) {
        Map<Target, Double> sums = new LinkedHashMap<>();
        pushes.forEach((control, push) -> {
            int seat = seatUsing(control.device(), push.binding);
            for (String action : bindings.actionsOn(seat, push.binding)) {
                sums.merge(new Target(seat, action), push.amount, Math::max);
            }
        });
        return sums;
    }

    private static void describe(long nanos, Target target, double from, double to, Consumer<InputEvent> changes) {
        if (from != to && (from % 1 != 0 || to % 1 != 0)) {
            changes.accept(new Action(nanos, Action.Kind.AXIS, target.seat, target.action, to));
        }
        if (Analog.down(from) != Analog.down(to)) {
            Action.Kind kind = Analog.down(to) ? Action.Kind.PRESS : Action.Kind.RELEASE;
            changes.accept(new Action(nanos, kind, target.seat, target.action, to));
        }
    }
}
