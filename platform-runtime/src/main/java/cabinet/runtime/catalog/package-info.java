/** What games declare about themselves, as plain data that the host can hold without running their code. */
@NullMarked
package cabinet.runtime.catalog;

import org.jspecify.annotations.NullMarked;
