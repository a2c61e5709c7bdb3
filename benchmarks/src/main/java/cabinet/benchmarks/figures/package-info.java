/** Turns measurements into the figures that benchmarks print. */
@NullMarked
package cabinet.benchmarks.figures;

import org.jspecify.annotations.NullMarked;
