/** Finds plugin jars in their folders, keeps private copies of them, and says why any cannot be used. */
@NullMarked
package cabinet.host.plugins;

import org.jspecify.annotations.NullMarked;
