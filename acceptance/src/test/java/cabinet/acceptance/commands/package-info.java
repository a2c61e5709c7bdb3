/** Tests of the command line's contract: commands, options, script lines and exit statuses. */
@NullMarked
package cabinet.acceptance.commands;

import org.jspecify.annotations.NullMarked;
