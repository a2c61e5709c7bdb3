/** The files in the plugin folders, and why a plugin failed. */
@NullMarked
package cabinet.host.screens.plugins;

import org.jspecify.annotations.NullMarked;
