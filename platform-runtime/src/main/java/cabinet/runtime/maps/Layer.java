package cabinet.runtime.maps;

import cabinet.api.MapLayer;
import cabinet.api.MapObject;
import cabinet.api.MapProperties;
import cabinet.api.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every kind of layer has. */
public abstract sealed class Layer implements MapLayer permits TileLayer, ObjectLayer, ImageLayer, GroupLayer {
    /** The parts that no game changes, but for {@code visible}, which is how the layer begins. */
    public record Heading(String name, PropertyValues properties, LayerStyle style, boolean visible) {}

    final Heading heading;
    private boolean visible;

    Layer(Heading heading) {
        this.heading = heading;
        visible = heading.visible();
    }

    /** Returns the layer behind one that a game has passed in. */
    public static Layer of(MapLayer layer) {
        if (layer instanceof Layer own) {
            return own;
        }
        throw new IllegalArgumentException("A layer must come from a map of Assets, but this is " + layer);
    }

    /** Returns a layer that can be changed apart from this one, which must itself never have been changed. */
    abstract Layer copy();

    public LayerStyle style() {
        return heading.style();
    }

    public boolean visible() {
        return visible;
    }

    @Override
    public void setVisible(boolean visible) {
        this.visible = visible;
    }

    @Override
    public MapProperties properties() {
        return heading.properties();
    }

    @Override
    public List<MapObject> objects() {
        return List.of();
    }

    void remove(MapObject object) {}

    @Override
    public int columnAt(double x) {
        throw noCells();
    }

    @Override
    public int rowAt(double y) {
        throw noCells();
    }

    @Override
    public @Nullable Tile get(int column, int row) {
        throw noCells();
    }

    @Override
    public void set(int column, int row, @Nullable Tile tile) {
        throw noCells();
    }

    private IllegalStateException noCells() {
        return new IllegalStateException("\"" + heading.name() + "\" is not a layer of tiles, so it has no cells");
    }
}
