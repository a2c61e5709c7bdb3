/** Everything that Cabinet keeps on disk: where it goes, settings, replays, unfinished runs and records. */
@NullMarked
package cabinet.host.store;

import org.jspecify.annotations.NullMarked;
