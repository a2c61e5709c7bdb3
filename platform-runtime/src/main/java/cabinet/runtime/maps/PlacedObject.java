package cabinet.runtime.maps;

import cabinet.api.MapObject;
import cabinet.api.Shape;
import org.jspecify.annotations.Nullable;

/**
 * An object of a map, in the map's units. It never changes, so all the copies of a map share it.
 *
 * @param outline x and y of each point; for a tile object, the corners of its picture, clockwise from the top left
 * @param tint white, with the object's opacity; transparent if it is hidden
 */
public record PlacedObject(
        int id,
        String name,
        String type,
        double x,
        double y,
        double width,
        double height,
        double angle,
        double[] outline,
        boolean round,
        @Nullable MapTile tile,
        int tint,
        PropertyValues properties,
        Piece[] pieces)
        implements MapObject {
    @Override
    public double[] points() {
        return outline.clone();
    }

    @Override
    public Shape shape() {
        return round
                ? Shape.circle(x + width / 2, y + height / 2, width / 2)
                : Shape.box(x + width / 2, y + height / 2, width, height);
    }
}
