/** Decodes a plugin's pictures, sounds and text, and synthesises its tones, with no window or sound device. */
@NullMarked
package cabinet.runtime.assets;

import org.jspecify.annotations.NullMarked;
