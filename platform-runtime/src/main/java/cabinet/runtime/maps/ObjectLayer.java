package cabinet.runtime.maps;

import cabinet.api.MapObject;
import java.util.Collections;
import java.util.List;

/** A layer of objects. Its lists never change; a removal replaces them. */
public final class ObjectLayer extends Layer {
    private List<PlacedObject> objects;
    private List<PlacedObject> pictures;

    /** Makes a layer of objects in the file's order, and of those among them that are drawn, from back to front. */
    public ObjectLayer(Heading heading, List<PlacedObject> objects, List<PlacedObject> pictures) {
        super(heading);
        this.objects = objects;
        this.pictures = pictures;
    }

    @Override
    ObjectLayer copy() {
        return new ObjectLayer(heading, objects, pictures);
    }

    public List<PlacedObject> placed() {
        return objects;
    }

    public List<PlacedObject> pictures() {
        return pictures;
    }

    @Override
    public List<MapObject> objects() {
        return Collections.unmodifiableList(objects);
    }

    @Override
    void remove(MapObject object) {
        objects = objects.stream().filter(other -> !other.equals(object)).toList();
        pictures = pictures.stream().filter(other -> !other.equals(object)).toList();
    }
}
