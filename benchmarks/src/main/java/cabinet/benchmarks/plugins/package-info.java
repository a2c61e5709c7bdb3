/** Measures what plugins and their child processes cost. */
@NullMarked
package cabinet.benchmarks.plugins;

import org.jspecify.annotations.NullMarked;
