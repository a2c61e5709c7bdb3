/** Measures drawing sprites, against libGDX. */
@NullMarked
package cabinet.benchmarks.sprites;

import org.jspecify.annotations.NullMarked;
