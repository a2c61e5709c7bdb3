/** The picture. It reads the match and never changes it. */
@NullMarked
package cabinet.tetris.view;

import org.jspecify.annotations.NullMarked;
