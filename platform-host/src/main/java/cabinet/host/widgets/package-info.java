/** The parts of menus, drawn on a Canvas of 1280 by 720 and worked by keys, pad or pointer. */
@NullMarked
package cabinet.host.widgets;

import org.jspecify.annotations.NullMarked;
