/** The angel and the roaches, who know nothing of pictures or sound; speeds are in units a tick. */
@NullMarked
package cabinet.chase.rules;

import org.jspecify.annotations.NullMarked;
