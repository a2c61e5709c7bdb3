package cabinet.runtime.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Input;
import cabinet.api.Outcome;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class SavesTest {
    private static GameSetup saving(BiConsumer<Scripted, Input> tick) {
        return Scripted.with(listing -> listing.mode("story", "Story", "").saveSlots(3), tick);
    }

    @Test
    void aSlotHoldsWhatItHeldWithWhatWasSavedSince() {
        GameDriver game = saving((run, input) -> {
                    run.effects.save("level", run.setup.saved("level") + "+");
                    run.effects.save("key", "");
                    run.effects.labelSlot("Mina\nLevel 3");
                })
                .saved("level", "2")
                .saved(Map.of("name", "Mina", "key", "gold"))
                .start();

        game.tick(2).assertReplays();

        assertThat(game.saved()).isEqualTo(Map.of("level", "2+", "name", "Mina"));
        assertThat(game.slotLabel()).isEqualTo("Mina Level 3");
    }

    @Test
    void theTickOfTheFinishIsTheLastToSave() {
        GameDriver game = saving((run, input) -> {
                    run.effects.finish(Outcome.WON);
                    run.effects.save("tick", "" + input.tick());
                })
                .start();

        assertThat(game.tick(5).saved()).isEqualTo(Map.of("tick", "0"));
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(Scripted.with((run, input) -> run.effects.save("a", "b"))
                        .start()::tick)
                .hasMessageContaining("Mode.saveSlots");
        GameDriver greedy = saving((run, input) -> run.effects.save("key" + input.tick() / 2, "x".repeat(300_000)))
                .start()
                .tick(2);
        assertThatThrownBy(greedy::tick).hasMessageContaining("500,000 characters");
    }

    @Test
    void aGameLearnsItsRulesVersionAndRefusesOnesThatItNoLongerPlays() {
        GameSetup setup = Scripted.with(
                listing -> listing.rulesVersion(4).oldestRulesVersion(2),
                (run, input) -> run.effects.score(run.setup.rulesVersion()));

        assertThat(setup.start().tick().score()).isEqualTo(4);
        assertThat(setup.rulesVersion(2).start().tick().assertReplays().score()).isEqualTo(2);
        assertThatThrownBy(setup.rulesVersion(1)::start).hasMessageContaining("rules version 1");
        assertThatThrownBy(setup.rulesVersion(5)::start).hasMessageContaining("rules version 5");
    }
}
