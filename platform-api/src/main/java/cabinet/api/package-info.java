/** Everything a game plugin compiles against. Start at {@link cabinet.api.GamePlugin} and {@link cabinet.api.Game}; those two, {@link cabinet.api.Work}, {@link cabinet.api.Tool} and {@link cabinet.api.Collisions.Pair} are the only interfaces that a plugin implements. */
@NullMarked
package cabinet.api;

import org.jspecify.annotations.NullMarked;
