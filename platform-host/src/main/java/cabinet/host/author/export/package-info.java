/** {@code cabinet export}: a folder that plays one game with no Cabinet and no Java installed. */
@NullMarked
package cabinet.host.author.export;

import org.jspecify.annotations.NullMarked;
