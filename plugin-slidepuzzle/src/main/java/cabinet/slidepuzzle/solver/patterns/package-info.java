/** Shortest solutions for boards of up to 16 cells without walls: IDA* with additive pattern databases. */
@NullMarked
package cabinet.slidepuzzle.solver.patterns;

import org.jspecify.annotations.NullMarked;
