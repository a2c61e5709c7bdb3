/** Values as bytes, for files and for messages between processes. */
@NullMarked
package cabinet.runtime.wire;

import org.jspecify.annotations.NullMarked;
