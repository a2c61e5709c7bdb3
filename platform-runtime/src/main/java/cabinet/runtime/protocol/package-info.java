/** What the host and a child say to each other. */
@NullMarked
package cabinet.runtime.protocol;

import org.jspecify.annotations.NullMarked;
