/** The author's loop of saving and seeing. */
@NullMarked
package cabinet.benchmarks.dev;

import org.jspecify.annotations.NullMarked;
