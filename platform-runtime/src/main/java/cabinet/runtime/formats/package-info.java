/** Reads the files that Tiled and Aseprite save. A fault in one is an IllegalArgumentException that says what is wrong. */
@NullMarked
package cabinet.runtime.formats;

import org.jspecify.annotations.NullMarked;
