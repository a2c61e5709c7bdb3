/** Makes each stage, and proves its par, from its number alone. */
@NullMarked
package cabinet.slidepuzzle.stages;

import org.jspecify.annotations.NullMarked;
