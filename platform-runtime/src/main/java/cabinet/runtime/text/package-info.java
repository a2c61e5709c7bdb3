/** Text from people and plugins: reading it however it was saved, and keeping it harmless. */
@NullMarked
package cabinet.runtime.text;

import org.jspecify.annotations.NullMarked;
