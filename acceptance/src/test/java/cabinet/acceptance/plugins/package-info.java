/** Tests of the plugin folders and of containment, with real jars and real child processes. */
@NullMarked
package cabinet.acceptance.plugins;

import org.jspecify.annotations.NullMarked;
