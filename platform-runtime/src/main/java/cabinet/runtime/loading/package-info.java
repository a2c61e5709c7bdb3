/** Loads one plugin jar with PF4J, in the process that may run its code. */
@NullMarked
package cabinet.runtime.loading;

import org.jspecify.annotations.NullMarked;
