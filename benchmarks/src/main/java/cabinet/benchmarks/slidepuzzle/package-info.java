/** The slide puzzle's solver and stage maker, each beside its target. */
@NullMarked
package cabinet.benchmarks.slidepuzzle;

import org.jspecify.annotations.NullMarked;
