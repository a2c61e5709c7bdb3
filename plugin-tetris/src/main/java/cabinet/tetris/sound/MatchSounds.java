package cabinet.tetris.sound;

import cabinet.api.Assets;
import cabinet.api.Effects;
import cabinet.api.Outcome;
import cabinet.api.Sound;
import cabinet.tetris.modes.Match;
import cabinet.tetris.rules.Ticks;
import cabinet.tetris.rules.Well;
import java.util.List;

/** The sounds of a match: those of each well, the countdown, incoming garbage and the win. */
public final class MatchSounds {
    private final Match match;
    private final Effects effects;
    private final Sound count;
    private final Sound incoming;
    private final Sound win;
    private final int[] pendingGarbage;
    private int secondsToGo;
    private boolean ended;

    public MatchSounds(Match match, int seats, Effects effects, Assets assets) {
        this.match = match;
        this.effects = effects;
        count = assets.sound(Voices.COUNT);
        incoming = assets.sound(Voices.INCOMING);
        win = assets.sound(Voices.WIN);
        pendingGarbage = new int[seats];
        List<Well> wells = match.mode().wells();
        for (int seat = 0; seat < wells.size(); seat++) {
            wells.get(seat).listen(new WellSounds(wells.get(seat), seat, seat < seats, effects, assets));
        }
    }

    public void endTick() {
        int seconds = (match.countdown() + Ticks.PER_SECOND - 1) / Ticks.PER_SECOND;
        if (seconds != secondsToGo) {
            secondsToGo = seconds;
            effects.play(count, 1, seconds == 0 ? 2 : 1);
        }
        for (int seat = 0; seat < pendingGarbage.length; seat++) {
            int pending = match.mode().pendingGarbage(seat);
            if (pending > pendingGarbage[seat]) {
                effects.play(incoming);
            }
            pendingGarbage[seat] = pending;
        }
        if (!ended && match.outcome() == Outcome.WON) {
            ended = true;
            effects.play(win);
        }
    }
}
