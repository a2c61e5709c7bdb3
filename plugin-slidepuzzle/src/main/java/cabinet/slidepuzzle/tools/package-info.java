/** The command-line tools. */
@NullMarked
package cabinet.slidepuzzle.tools;

import org.jspecify.annotations.NullMarked;
