/** The boundary between host and plugin code: commands in, frames out, in a child JVM or in this one. */
@NullMarked
package cabinet.runtime.remote;

import org.jspecify.annotations.NullMarked;
