package cabinet.tetris.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.tetris.TestData;
import org.junit.jupiter.api.Test;

class FieldTest {
    @Test
    void theQuickTestOfFitAgreesWithTheMaskAfterEveryKindOfChange() {
        Dice dice = new Dice(8);
        for (int trial = 0; trial < 300; trial++) {
            Field field =
                    TestData.randomField(dice, dice.below(Field.HEIGHT + 1)).copy();
            int hole = dice.below(Field.WIDTH);
            field.raise(hole);
            field.raise(hole);
            field.set(hole, 1, 'I');
            assertThat(field.clearFullRows()).isEqualTo(2);
            Form form = (dice.chance(0.5) ? RotationSystem.SRS : RotationSystem.CLASSIC)
                    .form(Piece.ALL.get(dice.below(7)), dice.below(4));
            for (int y = -6; y < Field.HEIGHT + 3; y++) {
                long quick = 0;
                long plain = 0;
                for (int x = -6; x < Field.WIDTH + 3; x++) {
                    quick = quick << 1 | (field.fits(form, x, y) ? 1 : 0);
                    plain = plain << 1 | (field.mask().fits(form.mask(), x, y) ? 1 : 0);
                }
                assertThat(quick).as("row %d of %s", y, field).isEqualTo(plain);
            }
        }
    }
}
