/** The conformance check of a plugin jar: what to play, what to compare, and how to show a difference again. */
@NullMarked
package cabinet.host.author.check;

import org.jspecify.annotations.NullMarked;
