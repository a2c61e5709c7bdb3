/** Chase, a small sprite game: start with {@link cabinet.chase.ChasePlugin}, then {@link cabinet.chase.Chase}. */
@NullMarked
package cabinet.chase;

import org.jspecify.annotations.NullMarked;
