package cabinet.runtime.formats;

import static cabinet.runtime.formats.Faults.fault;

import cabinet.api.Sprite;
import cabinet.runtime.draw.ImageSprite;

/** A rectangle of a sheet. */
record Region(ImageSprite sheet, int x, int y, int width, int height) {
    Region part(int left, int top, int partWidth, int partHeight) {
        if (partWidth > width - left || partHeight > height - top) {
            throw fault(
                    "%d x %d pixels at %d, %d are not inside its picture of %d x %d",
                    partWidth, partHeight, left, top, width, height);
        }
        return new Region(sheet, x + left, y + top, partWidth, partHeight);
    }

    Sprite sprite() {
        return sheet.region(x, y, width, height);
    }
}
