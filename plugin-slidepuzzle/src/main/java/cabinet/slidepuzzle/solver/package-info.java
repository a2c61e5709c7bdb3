/** Finds solutions: the shortest where that can be proven, else a quick one. */
@NullMarked
package cabinet.slidepuzzle.solver;

import org.jspecify.annotations.NullMarked;
