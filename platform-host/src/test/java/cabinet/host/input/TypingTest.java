package cabinet.host.input;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class TypingTest {
    private final Desk desk = new Desk();

    @Test
    void keysThatWriteNeitherRestartNorPressActions() {
        desk.input.useGame(Desk.GAME, 1);
        desk.press(Key.W).events();
        desk.input.setTyping(true);

        desk.release(Key.W).tap(Key.R).tap(Key.SPACE).tap(Key.A);
        desk.input.text(0, "r a");
        desk.tap(Key.BACKSPACE)
                .tap(Key.ENTER)
                .tap(Key.LEFT)
                .tap(Key.LEFT_CTRL, Key.V)
                .tap(Key.ESCAPE);

        assertThat(desk.events())
                .containsExactly("-up", "text r a", "text \b", "text \n", "+left", "-left", "host PASTE", "host PAUSE");
    }

    @Test
    void theKeysComeBackWhenTypingEnds() {
        desk.input.useGame(Desk.GAME, 1);
        desk.input.setTyping(true);
        desk.press(Key.BACKSPACE).events();
        desk.now += 400_000_000;
        assertThat(desk.events()).containsExactly("text \b");

        desk.input.setTyping(false);
        desk.now += 400_000_000;
        desk.input.text(0, "late");

        assertThat(desk.tap(Key.R).events()).containsExactly("host RESTART");
    }

    @Test
    void aTouchpadsFractionsAddUpToStepsAndATurnBackStartsAfresh() {
        DoubleStream.of(0.4, 0.4, 0.4, -1, 2).forEach(notches -> desk.input.wheel(0, notches));

        assertThat(desk.events()).containsExactly("wheel 0", "wheel 0", "wheel 1", "wheel -1", "wheel 2");
    }
}
