package cabinet.api;

import java.util.ArrayList;
import java.util.List;

/**
 * What stops bodies and rays: layers of a map, and shapes and polygons of the game's own. All around them is free. The
 * game may move the shapes; a terrain takes their places at its first use in each tick, and they push what is in their way.
 */
public final class Terrain {
    final List<MapLayer> layers;
    final List<Polygon> polygons = new ArrayList<>();
    final List<HostAccess.Part> parts = new ArrayList<>();

    /** Makes a terrain of the tiles and objects of any number of layers. It follows changes to them. */
    public Terrain(MapLayer... layers) {
        this.layers = List.of(layers);
    }

    /** Adds a solid shape, such as a door or a crate, and returns this terrain. */
    public Terrain add(Shape solid) {
        parts.add(new HostAccess.Part(solid, false));
        return this;
    }

    /** Adds a solid polygon, and returns this terrain. */
    public Terrain add(Polygon solid) {
        polygons.add(solid);
        return this;
    }

    /** Adds a one-way shape, which stops only what comes down on it from above, and returns this terrain. */
    public Terrain addPlatform(Shape platform) {
        parts.add(new HostAccess.Part(platform, true));
        return this;
    }

    /** Takes a shape or a platform out again. */
    public void remove(Shape shape) {
        parts.removeIf(part -> part.shape.equals(shape));
    }

    /** Takes a polygon out again. */
    public void remove(Polygon polygon) {
        polygons.remove(polygon);
    }
}
