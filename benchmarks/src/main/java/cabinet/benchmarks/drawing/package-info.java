/** Measures drawing sprites and tile maps, against libGDX. */
@NullMarked
package cabinet.benchmarks.drawing;

import org.jspecify.annotations.NullMarked;
