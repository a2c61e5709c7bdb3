/** Making a new plugin project. */
@NullMarked
package cabinet.host.author.template;

import org.jspecify.annotations.NullMarked;
