package cabinet.tetris.view;

import java.util.function.LongFunction;

/** The text of a number, made again only when the number changes, so that a still frame leaves no garbage. */
final class Label {
    private final LongFunction<String> format;
    private long value = Long.MIN_VALUE;
    private String text = "";

    Label(LongFunction<String> format) {
        this.format = format;
    }

    /** Writes 12,345. */
    static Label whole() {
        return new Label(number -> {
            StringBuilder digits = new StringBuilder().append(number);
            for (int at = digits.length() - 3; at > 0; at -= 3) {
                digits.insert(at, ',');
            }
            return digits.toString();
        });
    }

    static Label tenths() {
        return new Label(number -> number / 10 + "." + number % 10);
    }

    static Label hundredths() {
        return new Label(number -> number / 100 + "." + number / 10 % 10 + number % 10);
    }

    String of(long number) {
        if (number != value) {
            value = number;
            text = format.apply(number);
        }
        return text;
    }
}
