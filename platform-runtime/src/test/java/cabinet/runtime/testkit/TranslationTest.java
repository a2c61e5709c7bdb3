package cabinet.runtime.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Colors;
import cabinet.api.TextStyle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranslationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            en          | What is your name?       | 12 coins       | Mina · Level 3
            ja-JP       | What is your name?       | 12 coins       | Mina · Level 3
            fr-FR       | Comment t'appelles-tu ?  | J'ai 12 pièces | {0} · Niveau {1
            fr_CA.UTF-8 | Ton nom?                 | J'ai 12 pièces | {0} · Niveau {1
            """)
    void textsFallBackLanguageByLanguageAndASlipInOneEndsNoRun(
            String language, String question, String coins, String label) {
        GameDriver game = Scripted.with(
                        listing -> listing.translations("texts/words", "fr", "fr-CA")
                                .mode("story", "", "")
                                .saveSlots(1),
                        (run, input) -> {
                            run.effects.prompt("name", "name", "", 9);
                            run.effects.labelSlot("slot", "Mina", 3);
                            run.effects.tell("bye");
                            run.effects.tell("slot", "Mina", 3);
                        })
                .language(language)
                .start()
                .tick()
                .assertReplays();
        Scripted.picture = canvas ->
                canvas.text(canvas.message("coins", 12) + canvas.message("!"), 0, 0, TextStyle.of(9), Colors.TEXT);

        assertThat(game.prompt()).isEqualTo(question);
        assertThat(game.drawnTexts()).containsExactly(coins + "!");
        assertThat(game.slotLabel()).isEqualTo(label);
        assertThat(game.messages()).containsExactly("Goodbye", label);
    }

    @Test
    void theRulesReadTheOwnLanguageAndRenderGetsTheLinesOfThePlayers() {
        GameDriver game = Scripted.with(
                        listing -> listing.translations("texts/words", "fr"),
                        (run, input) -> run.effects.copy(run.setup.ownMessage("coins", 12)))
                .language("fr")
                .start()
                .tick();
        Scripted.picture = canvas -> canvas.lines(
                        "one two three\nfour five six seven", TextStyle.of(10).wrap(45, 3))
                .forEach(line -> canvas.text(line, 0, 0, TextStyle.of(9), Colors.TEXT));

        assertThat(game.clipboard()).isEqualTo("12 coins");
        assertThat(game.drawnTexts()).containsExactly("one two", "three", "four fiv…");
    }
}
