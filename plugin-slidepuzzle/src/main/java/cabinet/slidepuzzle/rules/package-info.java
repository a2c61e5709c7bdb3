/** Boards, moves, their written forms and which boards can be solved. */
@NullMarked
package cabinet.slidepuzzle.rules;

import org.jspecify.annotations.NullMarked;
