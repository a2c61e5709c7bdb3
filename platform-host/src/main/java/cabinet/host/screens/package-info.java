/** What several screens share: the ways into a run or a replay, and the words for results. */
@NullMarked
package cabinet.host.screens;

import org.jspecify.annotations.NullMarked;
