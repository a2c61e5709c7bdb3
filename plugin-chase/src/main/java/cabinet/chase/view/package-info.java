/** What the player sees and hears, none of which affects the rules. */
@NullMarked
package cabinet.chase.view;

import org.jspecify.annotations.NullMarked;
