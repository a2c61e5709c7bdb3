/** Playing a plugin project while it is edited: watching, compiling and reloading. */
@NullMarked
package cabinet.host.author.dev;

import org.jspecify.annotations.NullMarked;
