package wick;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cabinet.api.Outcome;
import cabinet.api.Sprite;
import cabinet.runtime.testkit.GameDriver;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WickTest {
    private static GameDriver trial(int level) {
        return GameDriver.of(new WickPlugin()).stage(level).start().tick(5);
    }

    private static GameDriver journey(Map<String, String> slot) {
        return GameDriver.of(new WickPlugin()).saved(slot).start();
    }

    /** The pixels that it rises within a second. */
    private static double rise(GameDriver game) {
        double start = game.decimal("y");
        return start
                - IntStream.range(0, 60)
                        .mapToDouble(tick -> game.tick().decimal("y"))
                        .min()
                        .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void theRecordedRunLightsTheLamp(int level) throws IOException {
        try (InputStream file = getClass().getResourceAsStream("/level-" + level + ".replay")) {
            GameDriver game = GameDriver.replay(new WickPlugin(), file.readAllBytes());
            assertEquals(Outcome.WON, game.outcome());
            assertEquals(level, game.number("level"));
            assertEquals(0, game.number("falls"));
            assertTrue(game.drawnTexts().contains("The lamp is lit!"));
        }
    }

    @Test
    void aHeldJumpClearsThreeTilesAndATappedOneJustOne() {
        assertEquals(53, rise(trial(1).press(Move.JUMP)), 3);
        assertEquals(21, rise(trial(1).tap(Move.JUMP)), 4);
    }

    @Test
    void aJumpPressedJustBeforeLandingHappens() {
        double floor = trial(1).decimal("y");
        GameDriver game = trial(1).tap(Move.JUMP).tick(9);
        while (game.decimal("y") < floor - 6) {
            game.tick();
        }
        assertTrue(rise(game.press(Move.JUMP)) > 40);
    }

    @ParameterizedTest
    @CsvSource({"2, true", "8, false"})
    void aJumpJustAfterALedgeHappens(int ticksLate, boolean jumps) {
        GameDriver game = journey(Map.of("name", "Mina", "level", "3", "lantern", "1"))
                .tick(5)
                .press(Move.LEFT);
        double floor = game.decimal("y");
        while (game.decimal("y") <= floor) {
            game.tick();
        }
        double before = game.tick(ticksLate).decimal("y");
        assertEquals(jumps, game.press(Move.JUMP).tick(3).decimal("y") < before);
    }

    @Test
    void theCandleFacesTheWayThatItWalks() {
        GameDriver game = trial(1).press(Move.LEFT).tick(10).release(Move.LEFT).tick(45);
        Sprite idle = game.assets().animation("sprites/hero.json", "idle").at(1);
        assertTrue(game.draw().stream().anyMatch(shape -> idle.flippedX().equals(shape.sprite())));
    }

    @Test
    void aNewSlotAsksForANameAndALanternIsWhereTheNextRunBegins() {
        GameDriver game = journey(Map.of("level", "3"));
        assertEquals("What is your candle called?", game.prompt());
        game.type("Mina").tick();
        assertEquals("Mina · Level 3 · 0 embers", game.slotLabel());

        GameDriver first = journey(Map.of("name", "Mina", "level", "4"));
        while (!"0".equals(first.saved().get("lantern")) && first.ticks() < 20_000) {
            first.press(Move.RIGHT)
                    .press(Move.JUMP)
                    .tick(20 + first.ticks() % 23)
                    .release(Move.JUMP)
                    .tick(9);
        }
        GameDriver second = journey(first.assertReplays().saved()).tick();
        assertEquals("", second.prompt());
        assertEquals(36.5 * 16, second.decimal("x"));
        assertEquals(first.saved().get("falls"), second.text("falls"));
    }
}
