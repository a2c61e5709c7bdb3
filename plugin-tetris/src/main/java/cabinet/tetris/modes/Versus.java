package cabinet.tetris.modes;

import cabinet.api.Facts;
import cabinet.api.Outcome;
import cabinet.api.Setup;
import cabinet.tetris.rules.Garbage;
import cabinet.tetris.rules.Well;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two wells that send each other garbage. Attacks cross at the end of a tick, so neither seat is ever first. */
public final class Versus implements GameMode {
    private final List<Well> wells;
    private final List<Garbage> garbage;
    private final List<List<Integer>> inFlight = List.of(new ArrayList<>(), new ArrayList<>());
    private final List<String> names;

    Versus(Setup setup, Wells maker) {
        wells = List.of(maker.modern(0, 1), maker.modern(1, 1));
        garbage = List.of(new Garbage(maker.holes()), new Garbage(maker.holes()));
        names = List.of(
                maker.isBot(0) ? "Autoplay" : maker.isBot(1) ? "You" : "Player 1",
                maker.isBot(1) ? "Bot " + setup.get(Options.STRENGTH) : "Player 2");
    }

    @Override
    public String title() {
        return "Versus";
    }

    @Override
    public String goal() {
        return "Outlast your opponent";
    }

    @Override
    public Well well() {
        return wells.get(0);
    }

    @Override
    public List<Well> wells() {
        return wells;
    }

    public String name(int seat) {
        return names.get(seat);
    }

    @Override
    public int pendingGarbage(int seat) {
        return garbage.get(seat).pending();
    }

    @Override
    public void locked(int seat, long ticks) {
        Well well = wells.get(seat);
        if (well.lastClear().rows() == 0) {
            garbage.get(seat).riseInto(well);
            return;
        }
        int sent = garbage.get(seat).cancel(well.lastClear().attack());
        if (sent > 0) {
            inFlight.get(1 - seat).add(sent);
        }
    }

    @Override
    public void endTick() {
        for (int seat = 0; seat < 2; seat++) {
            List<Integer> arriving = inFlight.get(seat);
            if (!arriving.isEmpty()) {
                arriving.forEach(garbage.get(seat)::receive);
                arriving.clear();
            }
        }
    }

    @Override
    public @Nullable Outcome outcome(long ticks) {
        if (wells.get(1).toppedOut()) {
            return well().toppedOut() ? Outcome.DRAWN : Outcome.WON;
        }
        return well().toppedOut() ? Outcome.LOST : null;
    }

    @Override
    public long score() {
        return outcome(0) == Outcome.WON ? 1 : 0;
    }

    @Override
    public void report(Facts facts) {
        Well opponent = wells.get(1);
        facts.put("incoming", pendingGarbage(0))
                .put("opponent_incoming", pendingGarbage(1))
                .put("opponent_field", opponent.field().toString())
                .put("opponent_queue", opponent.queue().toString())
                .put("opponent_cells", opponent.hasPiece() ? opponent.falling().cells() : "")
                .put("opponent_pieces", opponent.tally().pieces())
                .put("opponent_attack", opponent.tally().attack());
    }
}
