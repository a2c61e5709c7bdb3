package cabinet.host.input;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Click;
import cabinet.api.Key;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GameInputTest {
    private final Desk desk = new Desk();
    private final InputService input = desk.input;

    @BeforeEach
    void play() {
        input.useGame(Desk.GAME, 1);
    }

    @Test
    void tapsWithinOnePollKeepTheirOrder() {
        assertThat(desk.tap(Key.LEFT).tap(Key.LEFT).tap(Key.Z).tap(Key.SPACE).events())
                .containsExactly("+left", "-left", "+left", "-left", "+turn", "-turn", "+drop", "-drop");
    }

    @Test
    void twoKeysOnOneActionGiveOnePressAndOneRelease() {
        assertThat(desk.press(Key.LEFT, Key.A).release(Key.LEFT).events()).containsExactly("+left");
        assertThat(desk.release(Key.A).events()).containsExactly("-left");
    }

    @Test
    void chordsDoNotFireThePlainKey() {
        desk.tap(Key.LEFT_CTRL, Key.Z).tap(Key.LEFT_CTRL, Key.LEFT_SHIFT, Key.Z).tap(Key.RIGHT_CTRL, Key.C);
        assertThat(desk.events()).containsExactly("host UNDO", "host REDO", "+share", "-share");
        assertThat(desk.tap(Key.LEFT_CTRL, Key.LEFT).events()).containsExactly("+left", "-left");
    }

    @Test
    void onAzertyBindingsFollowPositionAndChordsAndLabelsFollowLayout() {
        desk.layout.putAll(Map.of(Key.W, "Z", Key.Z, "W"));
        assertThat(desk.tap(Key.W)
                        .tap(Key.LEFT_CTRL, Key.W)
                        .tap(Key.LEFT_CTRL, Key.Z)
                        .events())
                .containsExactly("+up", "-up", "host UNDO", "+turn", "-turn");
        assertThat(input.labels().of(0, "up")).isEqualTo("Z");
        assertThat(input.labels().of(HostAction.UNDO)).isEqualTo("Ctrl+Z");
    }

    @Test
    void onDvorakOnlyTheRealZUndoes() {
        desk.layout.putAll(Map.of(Key.Z, ";", Key.SLASH, "Z"));
        assertThat(desk.tap(Key.LEFT_CTRL, Key.Z).tap(Key.LEFT_CTRL, Key.SLASH).events())
                .containsExactly("+turn", "-turn", "host UNDO");
    }

    @Test
    void aCtrlKeyThatTheGameBindsMakesNoChord() {
        input.useGame(Desk.GAME.add(0, "hold", Binding.of(Key.LEFT_CTRL)), 1);
        assertThat(desk.tap(Key.LEFT_CTRL, Key.Z).tap(Key.RIGHT_CTRL, Key.Z).events())
                .containsExactly("+hold", "+turn", "-hold", "-turn", "host UNDO");
    }

    @Test
    void chordsAreLabelledWithTheCtrlThatStillMakesThem() {
        Bindings left = Desk.GAME.add(0, "hold", Binding.of(Key.LEFT_CTRL));
        input.useGame(left, 1);
        assertThat(input.labels().of(HostAction.UNDO)).isEqualTo("RIGHT_CTRL+Z");
        assertThat(input.labels().of(0, "share")).isEqualTo("RIGHT_CTRL+C");
        assertThat(input.labels().of(left, 0, "share")).isEqualTo("RIGHT_CTRL+C");
        input.useGame(left.add(0, "hold", Binding.of(Key.RIGHT_CTRL)), 1);
        assertThat(input.labels().of(HostAction.UNDO)).isEmpty();
        input.useMenu();
        assertThat(input.labels().of(HostAction.UNDO)).isEqualTo("Ctrl+Z");
    }

    @Test
    void theGameBeatsTheHostExceptForEscape() {
        assertThat(desk.tap(Key.R).events()).containsExactly("host RESTART");
        input.useGame(Desk.GAME.add(0, "hold", Binding.of(Key.R)).add(0, "up", Binding.of(Key.ESCAPE)), 1);
        input.setHostBindings(
                Bindings.hostDefaults().clear(0, "pause").clear(0, "restart").add(0, "restart", Binding.of(Key.R)));
        assertThat(desk.tap(Key.R).tap(Key.ESCAPE).events()).containsExactly("+hold", "-hold", "host PAUSE");
        assertThat(input.labels().of(HostAction.RESTART)).isEmpty();
        assertThat(input.labels().of(HostAction.PAUSE)).isEqualTo("ESCAPE");
    }

    @Test
    void losingFocusReleasesEverything() {
        desk.plug(7).press(Key.LEFT).push(7, Key.PAD_SOUTH, 1);
        input.pointerButton(0, Click.LEFT, true, 3, 4);
        input.focus(0, false);
        input.focus(0, true);
        assertThat(desk.release(Key.LEFT).events())
                .containsExactly("+left", "+drop", "+click", "-left", "-drop", "-click", "unfocused", "focused");
        assertThat(input.held()).isEmpty();
    }

    @Test
    void aStickHasADeadZoneAndHysteresis() {
        assertThat(desk.plug(7).push(7, Key.PAD_STICK_LEFT, 0.05, 0.19, 0.1).events())
                .isEmpty();
        assertThat(desk.push(7, Key.PAD_STICK_LEFT, 0.4, 0.65, 0.57, 0.62, 0.55, 0.63)
                        .events())
                .containsExactly("left 27", "left 60", "+left", "left 53");
        assertThat(desk.push(7, Key.PAD_STICK_LEFT, 0.97, 0.45, 0.6, 0).events())
                .containsExactly("left 100", "left 33", "-left", "left 47", "left 0");
    }

    @Test
    void aTremblingThumbWritesNothing() {
        var random = new Random(1);
        desk.plug(7);
        for (double rest = 0; rest < 1; rest += 0.005) {
            double centre = rest;
            desk.push(7, Key.PAD_STICK_LEFT, 0, centre).events();
            desk.push(
                    7,
                    Key.PAD_STICK_LEFT,
                    random.doubles(200, centre, centre + 0.015).toArray());
            assertThat(desk.events()).as("at %s", centre).hasSizeLessThan(4);
        }
    }

    @Test
    void withOneSeatEveryPadPlaysAndTheOneInHandShakes() {
        desk.plug(7, 8).push(7, Key.PAD_EAST, 1, 0).push(8, Key.PAD_SOUTH, 1, 0);
        assertThat(desk.events()).containsExactly("+turn", "-turn", "+drop", "-drop");
        assertThat(input.labels().of(0, "drop")).isEqualTo("PAD_SOUTH");
        input.rumble(0, 1, 1);
        desk.tap(Key.Z).events();
        input.rumble(0, 1, 1);
        assertThat(desk.shaken).containsExactly(8);
        assertThat(input.labels().of(0, "drop")).isEqualTo("SPACE");
    }

    @Test
    void aLonePadTakesTheSecondSeatAndKeepsIt() {
        desk.plug(7);
        input.useGame(Desk.GAME, 2);
        assertThat(desk.push(7, Key.PAD_SOUTH, 1, 0).events()).containsExactly("+drop@1", "-drop@1");
        assertThat(List.of(input.labels().of(0, "drop"), input.labels().of(1, "drop")))
                .containsExactly("SPACE", "PAD_SOUTH");
        desk.plug(8).push(8, Key.PAD_SOUTH, 1).push(7, Key.PAD_SOUTH, 1);
        input.padConnection(0, 7, false);
        assertThat(desk.events()).containsExactly("+drop", "+drop@1", "-drop@1", "unplugged");
    }

    @Test
    void padsTakeSeatsInOrderAndASpareOneWaits() {
        desk.plug(7, 8, 9);
        input.useGame(Desk.GAME, 2);
        desk.push(7, Key.PAD_SOUTH, 1).push(8, Key.PAD_SOUTH, 1).push(9, Key.PAD_SOUTH, 1, 0);
        assertThat(desk.events()).containsExactly("+drop", "+drop@1");
        input.rumble(1, 1, 1);
        assertThat(desk.shaken).containsExactly(8);
        input.padConnection(0, 8, false);
        assertThat(desk.push(9, Key.PAD_EAST, 1).events()).containsExactly("-drop@1", "unplugged", "+turn@1");
    }

    @Test
    void aFurtherSeatsKeysTakePrecedenceOnlyWhenItPlays() {
        assertThat(desk.tap(Key.A).events()).containsExactly("+left", "-left");
        input.useGame(Desk.GAME, 2);
        assertThat(desk.tap(Key.A).events()).containsExactly("+left@1", "-left@1");
    }

    @Test
    void whateverHappensTheEventsAddUpToWhatIsHeld() {
        var random = new Random(2);
        List<Key> keys = List.of(Key.LEFT, Key.A, Key.Z, Key.C, Key.SPACE, Key.LEFT_CTRL, Key.ESCAPE);
        Set<String> down = new HashSet<>();
        desk.plug(7);
        for (int step = 0; step < 5000; step++) {
            Key key = keys.get(random.nextInt(keys.size()));
            switch (random.nextInt(8)) {
                case 0, 1, 2 -> desk.press(key);
                case 3, 4, 5 -> desk.release(key);
                case 6 -> desk.push(7, Key.PAD_STICK_LEFT, random.nextDouble());
                default -> input.focus(0, random.nextInt(5) > 0);
            }
            for (String event : desk.events()) {
                if (event.matches("[-+].*")) {
                    String action = event.substring(1);
                    assertThat(event.startsWith("+") ? down.add(action) : down.remove(action))
                            .isTrue();
                }
            }
            assertThat(input.held().stream().filter(HeldAction::down).map(HeldAction::action))
                    .containsExactlyInAnyOrderElementsOf(down);
        }
    }
}
