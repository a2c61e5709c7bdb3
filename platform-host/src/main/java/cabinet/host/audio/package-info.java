/** Sound output through OpenAL, on a thread of its own, with or without a device. */
@NullMarked
package cabinet.host.audio;

import org.jspecify.annotations.NullMarked;
