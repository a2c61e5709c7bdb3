/** Measures the packaged product in a real window: start-up, frames, input and memory. */
@NullMarked
package cabinet.benchmarks.window;

import org.jspecify.annotations.NullMarked;
