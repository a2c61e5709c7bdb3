package cabinet.runtime.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Input;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    private static void askOnGo(Scripted game, Input input) {
        if (input.pressed(Scripted.Move.GO)) {
            game.effects.undoPoint();
            game.effects.prompt("name=", "Who are you?", "", 4);
        }
    }

    @Test
    void textArrivesOnlyWhileTheGameAsksForIt() {
        List<String> typed = new ArrayList<>();
        GameDriver game = Scripted.with((run, input) -> {
                    run.effects.typing(input.held(Scripted.Move.GO));
                    typed.add(input.typed());
                })
                .start();

        game.type("early").press(Scripted.Move.GO).tick();
        assertThat(game.typing()).isTrue();
        game.type("大").type("\b").release(Scripted.Move.GO).tick().type("late").tick();

        assertThat(typed).containsExactly("", "大\b", "");
        assertThat(game.assertReplays().text("events")).isEqualTo("TYPE:大 TYPE:\b");
    }

    @Test
    void stepsOfTheWheelAddUp() {
        GameDriver game = Scripted.with((run, input) -> run.effects.score(input.scrolled()))
                .start();

        game.scroll(3).scroll(0).scroll(-5).tick().assertReplays();

        assertThat(game.score()).isEqualTo(-2);
        assertThat(game.text("events")).isEqualTo("SCROLL:3 SCROLL:-5");
    }

    @ParameterizedTest
    @CsvSource({
        "Mina,Mina",
        "Noe\u0308l,Noël",
        "'  Al ',Al",
        "Wilhelmina,Wilh",
        "'A\tl\u202E',Al",
        "😀😀😀😀😀,😀😀😀😀",
        "'',''"
    })
    void aPromptIsAnsweredOnceWithOneLineThatFits(String typed, String answer) {
        GameDriver game =
                Scripted.with(TextTest::askOnGo).start().tap(Scripted.Move.GO).tick(30);
        assertThat(game.prompt()).isEqualTo("Who are you?");

        game.type(typed).type("again").tick().assertReplays();

        assertThat(game.prompt()).isEmpty();
        assertThat(game.text("events")).isEqualTo("ANSWER:name=" + answer);
    }

    @Test
    void aPromptComesBackWithTheTickThatOpenedIt() {
        GameDriver game = Scripted.with(TextTest::askOnGo)
                .start()
                .tick()
                .tap(Scripted.Move.GO)
                .tick();

        assertThat(game.undo().prompt()).isEmpty();
        assertThat(game.redo().prompt()).isEqualTo("Who are you?");
    }
}
