package cabinet.host.input;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BindingsTest {
    @Test
    void everyKeyAndChordSurvivesItsName() {
        for (Key key : Key.values()) {
            assertThat(Binding.parse(Binding.of(key).name())).contains(Binding.of(key));
            if (!Binding.of(key).onPad()) {
                for (Binding chord : List.of(Binding.chord(key), new Binding(key, true, true))) {
                    assertThat(Binding.parse(chord.name())).contains(chord);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "' Shift + CMD + Z ', ctrl+shift+z",
        "Left Shift, left_shift",
        "5, digit_5",
        "Esc, escape",
        "ctrl+c, copy"
    })
    void namesAreReadAsPeopleWriteThem(String written, String name) {
        assertThat(Binding.parse(written).map(Binding::name)).contains(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "+", "ctrl+", "shift+z", "alt+z", "ctrl+pad_south", "banana"})
    void nonsenseIsNoKey(String written) {
        assertThat(Binding.parse(written)).isEmpty();
    }

    @Test
    void onlyChangesAreSavedAndTheyComeBack() {
        Bindings changed = Desk.GAME
                .clear(0, "up")
                .add(1, "turn", Binding.chord(Key.K))
                .remove(1, "turn", Binding.of(Key.PAD_EAST));
        assertThat(changed.toMap()).isEqualTo(Map.of("up", List.of(), "turn:2", List.of("ctrl+k")));
        assertThat(Desk.GAME.withSaved(changed.toMap(), problem -> {})).isEqualTo(changed);
        assertThat(changed.reset(0, "up").toMap()).containsOnlyKeys("turn:2");
    }

    @Test
    void aMistakeIsNamedAndTheRestApplies() {
        List<String> problems = new ArrayList<>();
        Bindings read = Desk.GAME.withSaved(
                Map.of("Up", List.of("I", "banana"), "drop", List.of("spcae"), "fly", List.of("f")), problems::add);
        assertThat(read.toMap()).isEqualTo(Map.of("up", List.of("i")));
        assertThat(String.join("\n", problems)).contains("banana", "spcae", "fly");
    }

    @Test
    void aSharedKeyClashesWithinOneSeat() {
        Bindings clashing = Desk.GAME.add(0, "up", Binding.of(Key.Z));
        assertThat(clashing.clashes(0, Binding.of(Key.Z), Desk.CTRLS)).containsExactly("turn", "up");
        assertThat(clashing.clashes(1, Binding.of(Key.Z), Desk.CTRLS)).isEmpty();
    }

    @Test
    void aCtrlAndTheChordsClashBothWaysUnlessCommandMakesTheChords() {
        Binding ctrl = Binding.of(Key.LEFT_CTRL);
        Bindings game = Desk.GAME.add(0, "hold", ctrl);
        assertThat(Bindings.hostDefaults().clashes(0, ctrl, Desk.CTRLS)).containsExactly("undo", "redo", "paste");
        assertThat(game.clashes(0, ctrl, Desk.CTRLS)).containsExactly("hold", "share");
        assertThat(game.clashes(0, Binding.chord(Key.Z), Desk.CTRLS)).containsExactly("hold");
        assertThat(game.clashes(0, Binding.chord(Key.Z), List.of())).isEmpty();
    }
}
