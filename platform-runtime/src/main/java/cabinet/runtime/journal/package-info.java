/** What a run is written down as: its set-up, its events, its result, and the file that holds them. */
@NullMarked
package cabinet.runtime.journal;

import org.jspecify.annotations.NullMarked;
