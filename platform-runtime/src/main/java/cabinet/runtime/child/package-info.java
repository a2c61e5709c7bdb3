/** Carries out the host's requests on plugin code, in a child JVM or in the host's own. */
@NullMarked
package cabinet.runtime.child;

import org.jspecify.annotations.NullMarked;
