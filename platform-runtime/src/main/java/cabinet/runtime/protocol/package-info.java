/** What the host and a child say to each other, each message beside its bytes. */
@NullMarked
package cabinet.runtime.protocol;

import org.jspecify.annotations.NullMarked;
