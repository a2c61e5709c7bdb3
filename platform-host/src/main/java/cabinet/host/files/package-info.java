/** Where Cabinet's files are, and how they are written so that a kill or a full disk loses nothing. */
@NullMarked
package cabinet.host.files;

import org.jspecify.annotations.NullMarked;
