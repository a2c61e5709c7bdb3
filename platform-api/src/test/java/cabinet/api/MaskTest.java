package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaskTest {
    @Test
    void keepsCellsAndCountsTheOutsideAsFilled() {
        Mask mask = new Mask(64, 2);
        mask.set(63, 1, true);
        mask.set(0, 1, true);
        mask.set(0, 1, false);
        assertThat(mask.row(1)).isEqualTo(Long.MIN_VALUE);
        assertThat(List.of(mask.get(63, 1), mask.get(-1, 0), mask.get(64, 0), mask.get(0, -1), mask.get(0, 2)))
                .containsOnly(true);
        assertThat(mask.get(0, 1)).isFalse();
        assertThatThrownBy(() -> mask.set(64, 0, true)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void dropsBitsBeyondItsWidth() {
        Mask mask = new Mask(3, 1);
        mask.setRow(0, -1);
        assertThat(mask.row(0)).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource({"0,1", "65,1", "1,0"})
    void refusesImpossibleSizes(int width, int height) {
        assertThatThrownBy(() -> new Mask(width, height)).hasMessageContaining(width + " by " + height);
    }

    @Test
    void rowsCanCountUpwards() {
        Mask mask = new Mask(10, 20).place(100, 600, 30, -30);
        assertThat(mask.columnX(2)).isEqualTo(160);
        assertThat(mask.rowY(20)).isZero();
    }

    @Test
    void fitsAgreesWithLookingAtEveryCell() {
        Dice dice = new Dice(1);
        int fitted = 0;
        for (int round = 0; round < 20_000; round++) {
            Mask field = scattered(dice, dice.chance(0.3) ? 64 : 1 + dice.below(64), 8);
            Mask piece = scattered(dice, dice.chance(0.1) ? 64 : 4, 3);
            int x = dice.below(140) - 70;
            int y = dice.below(12) - 3;
            boolean free = true;
            for (int cell = 0; cell < piece.width() * 3; cell++) {
                free &= !(piece.get(cell / 3, cell % 3) && field.get(x + cell / 3, y + cell % 3));
            }
            assertThat(field.fits(piece, x, y)).as("round %d", round).isEqualTo(free);
            fitted += free ? 1 : 0;
        }
        assertThat(fitted).isBetween(1000, 19_000);
    }

    private static Mask scattered(Dice dice, int width, int height) {
        Mask mask = new Mask(width, height);
        for (int y = 0; y < height; y++) {
            long half = dice.nextLong();
            mask.setRow(y, half & dice.nextLong());
        }
        return mask;
    }

    @Test
    void slidesToTheFirstObstacleAndAlwaysEnds() {
        Mask field = new Mask(10, 20);
        field.set(4, 3, true);
        Mask dot = new Mask(1, 1);
        dot.set(0, 0, true);
        assertThat(field.slide(dot, 4, 18, 0, -1)).isEqualTo(14);
        assertThat(field.slide(dot, 4, 18, 1, 0)).isEqualTo(5);
        assertThat(field.slide(dot, 4, 4, 0, -1)).isZero();
        assertThat(field.slide(dot, 4, 18, 0, 0)).isEqualTo(20);
    }

    @Test
    void findsTheCellAtAPointWhicheverWayRowsCount() {
        Mask mask = new Mask(3, 2).place(100, 50, 10, -20);
        assertThat(new int[] {mask.columnAt(99.9), mask.columnAt(100), mask.columnAt(130)})
                .containsExactly(-1, 0, 3);
        assertThat(new int[] {mask.rowAt(51), mask.rowAt(50), mask.rowAt(29)}).containsExactly(-1, 0, 1);
        assertThat(new boolean[] {mask.contains(2, 1), mask.contains(3, 1), mask.contains(0, -1)})
                .containsExactly(true, false, false);
    }
}
