package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The golden values come from a separate Python implementation of SplitMix64 and xoshiro256**. Replays rest on them. */
class DiceTest {
    @Test
    void streamsNeverChange() {
        assertThat(firstThree(0)).containsExactly(0x99EC5F36CB75F2B4L, 0xBF6E1F784956452AL, 0x1A5F849D4933E6E0L);
        assertThat(firstThree(1)).containsExactly(0xFC72158253F7415EL, 0x1FDD9141B20D58B1L, 0x01E47FB3BE09449EL);
        assertThat(firstThree(-1)).containsExactly(0xB3AFEED42D38B55BL, 0xAB3EB9A3960E89A9L, 0x25C542BABA284F1AL);
    }

    private static long[] firstThree(long seed) {
        Dice dice = new Dice(seed);
        return new long[] {dice.nextLong(), dice.nextLong(), dice.nextLong()};
    }

    @Test
    void derivedValuesNeverChange() {
        Dice dice = new Dice(42);
        assertThat(IntStream.of(6, 100, 1000, 1_500_000_000, 1_500_000_000, 1_500_000_000)
                        .map(dice::below))
                .containsExactly(4, 86, 803, 1385105909, 1200530814, 842160375);
        assertThat(dice.between(-1, 3)).isEqualTo(-0.04608311463553871);
        List<Integer> list = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6, 7));
        dice.shuffle(list);
        assertThat(list).containsExactly(7, 1, 3, 6, 5, 0, 4, 2);
    }

    @Test
    void aLargeBoundHasNoBias() {
        // Without rejection, this bound would make every third value a third rarer than the others.
        Dice dice = new Dice(1);
        assertEven(3, () -> dice.below(3 << 29) % 3);
    }

    @Test
    void everyOrderIsEquallyLikely() {
        Dice dice = new Dice(2);
        Map<List<Integer>, Integer> numbers = new HashMap<>();
        assertEven(24, () -> {
            List<Integer> list = new ArrayList<>(List.of(0, 1, 2, 3));
            dice.shuffle(list);
            return numbers.computeIfAbsent(list, unused -> numbers.size());
        });
    }

    @Test
    void fractionsAndChancesAreEven() {
        Dice dice = new Dice(3);
        assertEven(10, () -> (int) dice.between(5, 15) - 5);
        assertThat(IntStream.range(0, 10_000).filter(i -> dice.chance(0.25)).count())
                .isBetween(2350L, 2650L);
        assertThat(IntStream.range(0, 100).anyMatch(i -> dice.chance(0) || !dice.chance(1)))
                .isFalse();
    }

    @Test
    void neighbouringSeedsAreUnrelated() {
        long[] seed = {0};
        assertEven(64, () -> 8 * new Dice(seed[0]++).below(8) + new Dice(seed[0]++).below(8));
    }

    @Test
    void drawsAreCountedAndBoundsChecked() {
        Dice dice = new Dice(4);
        dice.below(2);
        dice.chance(0.5);
        assertThat(HostAccess.draws(dice)).isEqualTo(2);
        assertThatThrownBy(() -> dice.below(0)).hasMessageContaining("positive");
    }

    /** Allows chi-squared five standard deviations above its mean. */
    private static void assertEven(int kinds, IntSupplier draw) {
        int expected = 2000;
        int[] counts = new int[kinds];
        for (int i = 0; i < kinds * expected; i++) {
            counts[draw.getAsInt()]++;
        }
        double chiSquared = Arrays.stream(counts)
                .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                .sum();
        assertThat(chiSquared).isLessThan(kinds - 1 + 5 * Math.sqrt(2.0 * (kinds - 1)));
    }
}
