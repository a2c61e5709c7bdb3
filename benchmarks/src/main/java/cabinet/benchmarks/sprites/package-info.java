/** Measures drawing: sprites against libGDX, and whole frames of a game. */
@NullMarked
package cabinet.benchmarks.sprites;

import org.jspecify.annotations.NullMarked;
