/** Measures the search for overlapping pairs beside a plain uniform grid. */
@NullMarked
package cabinet.benchmarks.collision;

import org.jspecify.annotations.NullMarked;
