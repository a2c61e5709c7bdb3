/** The libGDX programs that Cabinet is measured against. */
@NullMarked
package cabinet.benchmarks.libgdx;

import org.jspecify.annotations.NullMarked;
