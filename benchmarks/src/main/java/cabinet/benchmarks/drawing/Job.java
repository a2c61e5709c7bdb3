package cabinet.benchmarks.drawing;

import cabinet.api.Option;

/** What to draw. Each scene takes an amount and a variant, which its game reads as two options. */
record Job(int amount, int variant) {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    static final Option<Integer> AMOUNT =
            Option.range("amount", "Amount", 0, 1_000_000, 0).cosmetic();
    static final Option<Integer> VARIANT =
            Option.range("variant", "Variant", 0, 1_000_000, 0).cosmetic();
}
