/** Drives a game from a test, with no window. Start at {@link cabinet.runtime.testkit.GameDriver}. */
@NullMarked
package cabinet.runtime.testkit;

import org.jspecify.annotations.NullMarked;
