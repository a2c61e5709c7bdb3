/** The general settings, each game's options, and all keys. */
@NullMarked
package cabinet.host.screens.settings;

import org.jspecify.annotations.NullMarked;
