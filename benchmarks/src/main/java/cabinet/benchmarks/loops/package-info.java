/** The small loops, under JMH. */
@NullMarked
package cabinet.benchmarks.loops;

import org.jspecify.annotations.NullMarked;
