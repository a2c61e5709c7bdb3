package cabinet.host.input;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Click;
import cabinet.api.Key;
import java.util.List;
import org.junit.jupiter.api.Test;

class MenuInputTest {
    private static final long MILLI = 1_000_000;

    private final Desk desk = new Desk();
    private final InputService input = desk.input;

    @Test
    void keysBecomeCommandsHostActionsOrTyping() {
        desk.tap(Key.DOWN)
                .tap(Key.SPACE)
                .tap(Key.ESCAPE)
                .tap(Key.F11)
                .tap(Key.NUMPAD_7)
                .tap(Key.Q);
        desk.tap(Key.LEFT_ALT, Key.TAB).tap(Key.LEFT_CTRL, Key.V);
        assertThat(desk.events())
                .containsExactly("DOWN", "ACCEPT", "BACK", "host FULL_SCREEN", "typed 7", "typed Q", "host PASTE");
    }

    @Test
    void movesRepeatWithoutBurstsAndAcceptDoesNot() {
        desk.press(Key.DOWN).events();
        assertThat(input.nanosUntilRepeat()).isEqualTo(350 * MILLI);
        desk.now = 349 * MILLI;
        assertThat(desk.events()).isEmpty();
        desk.now = 5000 * MILLI;
        assertThat(desk.events()).containsExactly("DOWN again");
        desk.now += 60 * MILLI;
        assertThat(desk.events()).containsExactly("DOWN again");
        desk.release(Key.DOWN).press(Key.ENTER).now += 5000 * MILLI;
        assertThat(desk.events()).containsExactly("ACCEPT");
        assertThat(input.nanosUntilRepeat()).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void aRepeatThatIsSlowToHandleStillLetsTheLoopPoll() {
        desk.press(Key.LEFT_CTRL, Key.Z).events();
        desk.now += 1000 * MILLI;
        assertThat(input.next()).isEqualTo(new InputEvent.Host(desk.now, HostAction.UNDO));
        desk.now += 1000 * MILLI;
        assertThat(input.next()).isNull();
    }

    @Test
    void eventsOfOnePollFollowASwitchMadeBetweenThem() {
        input.useGame(Desk.GAME, 1);
        desk.tap(Key.ESCAPE).tap(Key.SPACE).tap(Key.SPACE);
        assertThat(input.next()).isEqualTo(new InputEvent.Host(0, HostAction.PAUSE));
        input.useMenu();
        assertThat(input.next()).isEqualTo(new InputEvent.Menu(0, MenuCommand.ACCEPT, Key.SPACE, false, false));
        input.useGame(Desk.GAME, 1);
        assertThat(desk.events()).containsExactly("+drop", "-drop");
    }

    @Test
    void theKeyOrClickThatResumesIsNotHeldButADirectionIs() {
        input.pointerButton(0, Click.LEFT, true, 1, 1);
        desk.press(Key.LEFT, Key.SPACE).events();
        input.useGame(Desk.GAME, 1);
        assertThat(input.held()).containsExactly(new HeldAction(0, "left", 1));
        input.pointerButton(0, Click.LEFT, false, 1, 1);
        assertThat(desk.release(Key.SPACE, Key.LEFT).events()).containsExactly("-left");
    }

    @Test
    void aKeyHeldInTheGameDoesNotWorkTheMenu() {
        input.useGame(Desk.GAME, 1);
        desk.plug(7).press(Key.LEFT, Key.SPACE).push(7, Key.PAD_STICK_LEFT, 0.7).events();
        input.useMenu();
        desk.now += 1000 * MILLI;
        assertThat(desk.push(7, Key.PAD_STICK_LEFT, 1).release(Key.SPACE).events())
                .isEmpty();
    }

    @Test
    void labelsFollowTheDeviceUsedLast() {
        assertThat(input.labels().of(MenuCommand.ACCEPT)).isEqualTo("ENTER");
        assertThat(desk.plug(7).push(7, Key.PAD_STICK_DOWN, 0.3, 0.9, 1, 0).events())
                .containsExactly("DOWN");
        assertThat(input.labels().of(MenuCommand.ACCEPT)).isEqualTo("PAD_SOUTH");
        assertThat(input.labels().of(HostAction.LAUNCHER)).isEqualTo("F1");
        input.padConnection(0, 7, false);
        desk.events();
        assertThat(input.labels().of(MenuCommand.ACCEPT)).isEqualTo("ENTER");
    }

    @Test
    void captureTakesOneKeyChordButtonOrStick() {
        desk.plug(7);
        assertThat(captured(() -> desk.tap(Key.ENTER).tap(Key.ENTER))).containsExactly("captured enter", "ACCEPT");
        assertThat(captured(() -> desk.tap(Key.LEFT_SHIFT))).containsExactly("captured left_shift");
        assertThat(captured(() -> desk.tap(Key.LEFT_SHIFT, Key.LEFT_CTRL, Key.U)))
                .containsExactly("captured ctrl+shift+u");
        assertThat(captured(() -> desk.tap(Key.LEFT_CTRL, Key.C))).containsExactly("captured copy");
        assertThat(captured(() -> desk.tap(Key.MOUSE_BACK))).containsExactly("captured mouse_back");
        assertThat(captured(() -> desk.push(7, Key.PAD_STICK_UP, 0.3, 0.8, 1, 0)))
                .containsExactly("captured pad_stick_up");
        assertThat(captured(() -> desk.tap(Key.ESCAPE).tap(Key.Q))).containsExactly("BACK", "typed Q");
        assertThat(captured(() -> desk.tap(Key.LEFT_ALT, Key.TAB))).isEmpty();
    }

    private List<String> captured(Runnable player) {
        input.capture();
        player.run();
        return desk.events();
    }

    @Test
    void theKeyThatAMacCallsDeleteDeletesToo() {
        assertThat(desk.tap(Key.BACKSPACE).tap(Key.DELETE).events()).containsExactly("DELETE", "DELETE");
    }
}
