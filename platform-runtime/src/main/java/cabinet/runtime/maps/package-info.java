/** Tile maps and animations as a game holds them, whatever file they came from. */
@NullMarked
package cabinet.runtime.maps;

import org.jspecify.annotations.NullMarked;
