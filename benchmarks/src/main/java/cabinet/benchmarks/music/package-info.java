/** What streamed music costs. */
@NullMarked
package cabinet.benchmarks.music;

import org.jspecify.annotations.NullMarked;
