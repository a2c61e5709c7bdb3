package cabinet.host.session;

import cabinet.runtime.journal.Entry;
import cabinet.runtime.protocol.Command;
import java.util.ArrayList;
import java.util.List;

/** Input on its way to a run, each entry to the tick in which it happened. */
public final class InputQueue {
    private record Timed(long nanos, Entry entry) {}

    private final List<Timed> waiting = new ArrayList<>();
    private boolean urgent;

    public void add(long nanos, Entry entry) {
        waiting.add(new Timed(nanos, entry));
        urgent |= entry.kind() == Entry.Kind.PRESS;
    }

    public boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** Takes the ticks that are due from the clock, and returns the commands that run them with this input. */
    public List<Command> take(TickClock clock, long nanos) {
        int due = clock.take(nanos, urgent);
        List<Command> commands = new ArrayList<>();
        if (due == 0) {
            return commands;
        }
        int start = 0;
        List<Entry> input = new ArrayList<>();
        for (Timed timed : waiting) {
            int tick = clock.indexAmong(due, timed.nanos);
            if (tick > start) {
                commands.add(new Command.Play(tick - start, input));
                start = tick;
                input = new ArrayList<>();
            }
            input.add(timed.entry);
        }
        commands.add(new Command.Play(due - start, input));
        waiting.clear();
        urgent = false;
        return commands;
    }

    /** Runs one tick with all that is waiting, whatever the time. */
    public Command flush() {
        Command play = new Command.Play(1, waiting.stream().map(Timed::entry).toList());
        waiting.clear();
        urgent = false;
        return play;
    }
}
