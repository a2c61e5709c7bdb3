/** Builds real plugin jars from source text, and runs the command line on them. */
@NullMarked
package cabinet.acceptance.jars;

import org.jspecify.annotations.NullMarked;
