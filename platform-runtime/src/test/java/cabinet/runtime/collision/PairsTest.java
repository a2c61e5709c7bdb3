package cabinet.runtime.collision;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Collisions;
import cabinet.api.Dice;
import cabinet.api.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PairsTest {
    private final Collider collider = new Collider();

    private List<Long> everyPair(List<Shape> shapes) {
        List<Long> pairs = new ArrayList<>();
        for (int first = 0; first < shapes.size(); first++) {
            for (int second = first + 1; second < shapes.size(); second++) {
                if (collider.overlap(shapes.get(first), shapes.get(second))) {
                    pairs.add(first * 1_000_000L + second);
                }
            }
        }
        return pairs;
    }

    private static Collisions.Pair into(List<Long> pairs) {
        return (first, second) -> pairs.add(first * 1_000_000L + second);
    }

    private static List<Shape> crowd(Dice dice, int count) {
        double spread = StrictMath.pow(10, dice.between(0, 3));
        double variety = dice.chance(0.5) ? 0 : 2.5;
        double offset = dice.chance(0.8) ? 0 : -StrictMath.pow(10, dice.between(6, 18));
        double[] wild = {1e300, -1e18, 1e9, Double.NaN, Double.NEGATIVE_INFINITY};
        List<Shape> shapes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Shape shape = Reference.shape(dice, spread, 10 * StrictMath.pow(10, dice.between(-variety, variety)));
            shape.moveBy(offset, 0);
            shapes.add(
                    switch (dice.below(60)) {
                        case 0 -> Shape.circle(wild[dice.below(wild.length)], shape.y(), 5);
                        case 1, 2 -> Shape.box(shape.x(), shape.y(), 0, 0);
                        case 3 -> Shape.box(0, shape.y(), variety == 0 ? 1 : Double.POSITIVE_INFINITY, 1);
                        case 4, 5, 6 -> Shape.box(5 * dice.below(4), 5 * dice.below(4), 5, 5);
                        default -> shape;
                    });
        }
        return shapes;
    }

    @Test
    void agreesWithTestingEveryPairAndKeepsItsOrder() {
        Dice dice = new Dice(1);
        int total = 0;
        for (int round = 0; round < 300; round++) {
            List<Shape> shapes = crowd(dice, round < 10 ? round : dice.below(300));
            List<Long> pairs = new ArrayList<>();
            collider.pairs(shapes, into(pairs));
            assertThat(pairs).as("round %d", round).isEqualTo(everyPair(shapes));
            total += pairs.size();
        }
        assertThat(total).isGreaterThan(50_000);
    }

    @Test
    void moreThanCanBeHeldComeInRoundsFromThePositionsAtTheCall() {
        Dice dice = new Dice(2);
        PairFinder finder = new PairFinder(20);
        for (int round = 0; round < 100; round++) {
            List<Shape> shapes = crowd(dice, dice.below(80));
            List<Long> expected = everyPair(shapes);
            List<Long> pairs = new ArrayList<>();
            finder.find(shapes, (first, second) -> {
                into(pairs).touch(first, second);
                shapes.get(second).moveBy(1000, 0);
            });
            assertThat(pairs).isEqualTo(expected);
        }
    }

    @Test
    void aReceiverMayAskForPairsItself() {
        List<Shape> outer = Collections.nCopies(4, Shape.circle(0, 0, 1));
        List<Shape> inner = crowd(new Dice(3), 50);
        List<Long> pairs = new ArrayList<>();
        collider.pairs(inner, (first, second) -> {});
        collider.pairs(outer, (first, second) -> {
            collider.pairs(inner, (a, b) -> {});
            into(pairs).touch(first, second);
        });
        assertThat(pairs).hasSize(6).isEqualTo(everyPair(outer));
    }
}
