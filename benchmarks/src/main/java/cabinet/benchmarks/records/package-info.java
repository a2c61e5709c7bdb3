/** How fast the records answer when there are very many. */
@NullMarked
package cabinet.benchmarks.records;

import org.jspecify.annotations.NullMarked;
