package cabinet.host.play;

import cabinet.api.Click;
import cabinet.host.input.HeldAction;
import cabinet.host.input.InputEvent;
import cabinet.host.input.InputService;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Header;
import java.util.List;

/** Turns the player's input into entries of one run. */
public final class RunInput {
    private final LiveRun run;
    private final InputService input;
    private final Header header;

    public RunInput(LiveRun run, InputService input) {
        this.run = run;
        this.input = input;
        this.header = run.journal().header();
    }

    public void action(InputEvent.Action event) {
        int action = header.actions().indexOf(event.action());
        run.add(
                event.nanos(),
                switch (event.kind()) {
                    case PRESS -> Entry.press(event.seat(), action);
                    case RELEASE -> Entry.release(event.seat(), action);
                    case AXIS -> Entry.axis(event.seat(), action, event.amount());
                });
    }

    public void tap(long nanos, String actionId) {
        int action = header.actions().indexOf(actionId);
        if (action >= 0) {
            run.add(nanos, Entry.press(0, action));
            run.add(nanos, Entry.release(0, action));
        }
    }

    /** In the game's logical units. */
    public void point(long nanos, double x, double y) {
        run.add(nanos, Entry.point(x, y));
    }

    public void button(long nanos, Click button, boolean down) {
        int action = button == Click.LEFT ? Entry.LEFT_CLICK : Entry.RIGHT_CLICK;
        run.add(nanos, down ? Entry.press(0, action) : Entry.release(0, action));
    }

    /** @throws BadInputException if the text is too long */
    public void paste(long nanos, String text) {
        run.add(nanos, Entry.paste(text));
    }

    /** Makes what is held in the run agree with the real devices. The run leaves out entries that change nothing. */
    public void reconcile(long nanos) {
        List<HeldAction> held = input.held();
        for (int seat = 0; seat < header.seats(); seat++) {
            for (int action = 0; action < header.actions().size(); action++) {
                if (!isAmong(held, seat, header.actions().get(action))) {
                    Entry.push(seat, action, 0).forEach(entry -> run.add(nanos, entry));
                }
            }
        }
        for (HeldAction each : held) {
            int action = header.actions().indexOf(each.action());
            List<Entry> entries = each.amount() == 1
                    ? List.of(Entry.press(each.seat(), action))
                    : Entry.push(each.seat(), action, each.amount());
            entries.forEach(entry -> run.add(nanos, entry));
        }
        for (Click button : Click.values()) {
            if (!input.held(button)) {
                button(nanos, button, false);
            }
        }
    }

    private static boolean isAmong(List<HeldAction> held, int seat, String action) {
        return held.stream()
                .anyMatch(each -> each.seat() == seat && each.action().equals(action));
    }
}
