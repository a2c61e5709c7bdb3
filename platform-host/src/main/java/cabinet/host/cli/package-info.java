/** The command line: its commands, and what they share. */
@NullMarked
package cabinet.host.cli;

import org.jspecify.annotations.NullMarked;
