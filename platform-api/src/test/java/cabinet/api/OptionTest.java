package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.HostAccess.Scope;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OptionTest {
    @Test
    void modifiersAddUpAndLeaveTheOriginal() {
        Option<Integer> plain = Option.range("delay", "Delay", 0, 100, 20, 5);
        Option<Integer> full = plain.unit("ms").naming(0, "Instant").handling().help("Waits.");
        assertThat(parts(full)).containsExactly("delay|Delay|Waits.|HANDLING|ms|20", "0..100 by 5", "0=Instant");
        assertThat(parts(plain)).containsExactly("delay|Delay||RULES||20", "0..100 by 5");
        assertThat(full.id()).isEqualTo("delay");
        assertThat(full.initial()).isEqualTo(20);
    }

    @Test
    void togglesAndChoicesListTheirValuesInOrder() {
        assertThat(parts(Option.toggle("grid", "Grid", true).cosmetic()))
                .containsExactly("grid|Grid||COSMETIC||true", "false", "true");
        assertThat(parts(Option.choice("end", "End", Outcome.LOST)))
                .containsExactly("end|End||RULES||LOST", "WON", "LOST", "DRAWN");
    }

    @Test
    void aChoiceKeepsItsOwnCopyOfTheValues() {
        List<Integer> values = new ArrayList<>(List.of(40, 20));
        Option<Integer> lines = Option.choice("lines", "Lines", 40, values);
        values.clear();
        assertThat(parts(lines)).containsExactly("lines|Lines||RULES||40", "40", "20");
    }

    private static List<String> parts(Option<?> option) {
        List<String> parts = new ArrayList<>();
        HostAccess.visit(option, new HostAccess.OptionVisitor() {
            @Override
            public void common(String id, String label, String help, Scope scope, String unit, Object initial) {
                parts.add(String.join("|", id, label, help, scope.name(), unit, initial.toString()));
            }

            @Override
            public void range(int min, int max, int step) {
                parts.add(min + ".." + max + " by " + step);
            }

            @Override
            public void value(Object value) {
                parts.add(value.toString());
            }

            @Override
            public void name(Object value, String name) {
                parts.add(value + "=" + name);
            }
        });
        return parts;
    }
}
