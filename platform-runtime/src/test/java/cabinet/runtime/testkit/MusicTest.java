package cabinet.runtime.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cabinet.api.Assets;
import cabinet.api.Music;
import org.junit.jupiter.api.Test;

/** The piece has three seconds, of which the second one loops. */
class MusicTest {
    private static Music theme(Assets assets) {
        return assets.music("steps.ogg");
    }

    @Test
    void askingAgainChangesNothing() {
        GameDriver game = Scripted.with((run, input) -> {
                    run.effects.music(theme(run.assets), 1);
                })
                .start();
        Music theme = theme(game.assets());

        game.tick(1 + 4 * 60 + 15);
        assertThat(game.music()).isEqualTo(theme);
        assertThat(game.musicSeconds(theme)).isEqualTo(1.25);
        assertThat(game.musicVolume(theme)).isOne();
    }

    @Test
    void anUndoGoesBackInThePieceAndItsFade() {
        GameDriver game = Scripted.with((run, input) -> {
                    run.effects.music(theme(run.assets), 1);
                    if (input.tick() == 21) {
                        run.effects.undoPoint();
                    }
                })
                .start();

        game.seconds(5).undo();

        assertThat(game.musicSeconds(theme(game.assets()))).isCloseTo(1 / 3.0, within(1e-3));
        assertThat(game.musicVolume(theme(game.assets()))).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void piecesCrossAtEvenLoudnessAndAFanfareEnds() {
        GameDriver game = Scripted.with((run, input) -> {
                    if (input.tick() <= 1) {
                        run.effects.music(
                                input.tick() == 0
                                        ? theme(run.assets)
                                        : theme(run.assets).once(),
                                (double) input.tick());
                    }
                })
                .start()
                .tick(12);
        Music theme = theme(game.assets());

        assertThat(Math.hypot(game.musicVolume(theme), game.musicVolume(theme.once())))
                .isCloseTo(1, within(1e-9));
        assertThat(game.seconds(1).musicSeconds(theme)).isEqualTo(-1);
        assertThat(game.seconds(2).music()).isNull();
    }

    @Test
    void stoppingInEveryTickIsOneFade() {
        GameDriver game = Scripted.with((run, input) -> {
                    run.effects.musicVolume(0.5);
                    if (input.tick() == 0) {
                        run.effects.music(theme(run.assets), 0);
                    } else {
                        run.effects.stopMusic(1);
                    }
                })
                .start()
                .tick();
        Music theme = theme(game.assets());

        assertThat(game.musicVolume(theme)).isEqualTo(0.5);
        assertThat(game.tick(41).musicVolume(theme)).isCloseTo(0.25, within(1e-9));
        assertThat(game.tick(20).musicSeconds(theme)).isEqualTo(-1);
    }

    @Test
    void aTestSeesPansAndStops() {
        GameDriver game = Scripted.with((run, input) -> {
                    run.effects.stop(run.assets.sound("steps.ogg"));
                    run.effects.play(run.assets.sound("steps.ogg"), 1, 1, -0.5);
                })
                .start()
                .tick();

        assertThat(game.pans()).containsExactly(-0.5);
        assertThat(game.stoppedSounds()).isEqualTo(game.sounds());
    }
}
