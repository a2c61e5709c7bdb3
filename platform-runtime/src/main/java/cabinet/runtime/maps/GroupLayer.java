package cabinet.runtime.maps;

import cabinet.api.MapObject;
import java.util.List;
import java.util.Map;

/** A group of layers, from back to front. */
public final class GroupLayer extends Layer {
    public final List<Layer> layers;

    public GroupLayer(Heading heading, List<Layer> layers) {
        super(heading);
        this.layers = layers;
    }

    @Override
    GroupLayer copy() {
        return new GroupLayer(heading, layers.stream().map(Layer::copy).toList());
    }

    @Override
    public List<MapObject> objects() {
        return layers.stream().flatMap(layer -> layer.objects().stream()).toList();
    }

    @Override
    void remove(MapObject object) {
        layers.forEach(layer -> layer.remove(object));
    }

    /** Adds every layer in this group, at any depth, under its name and under its path, where those are still free. */
    void index(String path, Map<String, Layer> named) {
        for (Layer layer : layers) {
            String name = layer.heading.name();
            named.putIfAbsent(name, layer);
            named.putIfAbsent(path + name, layer);
            if (layer instanceof GroupLayer group) {
                group.index(path + name + "/", named);
            }
        }
    }
}
