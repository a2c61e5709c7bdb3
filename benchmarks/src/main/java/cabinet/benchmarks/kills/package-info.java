/** Kills Cabinets in mid-save, and checks that nothing is lost. */
@NullMarked
package cabinet.benchmarks.kills;

import org.jspecify.annotations.NullMarked;
