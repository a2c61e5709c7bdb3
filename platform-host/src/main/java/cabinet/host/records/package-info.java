/** The index of finished runs: score tables, stage progress and what games remember. */
@NullMarked
package cabinet.host.records;

import org.jspecify.annotations.NullMarked;
