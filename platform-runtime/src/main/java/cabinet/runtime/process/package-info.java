/** Starts, watches and ends child JVMs, and takes nothing that they send on trust. */
@NullMarked
package cabinet.runtime.process;

import org.jspecify.annotations.NullMarked;
