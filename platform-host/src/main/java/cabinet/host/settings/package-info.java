/** The player's settings, and the file in which they are kept. */
@NullMarked
package cabinet.host.settings;

import org.jspecify.annotations.NullMarked;
