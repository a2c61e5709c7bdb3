package cabinet.runtime.formats;

import java.util.List;
import java.util.Map;

/** Gives Tiled's JSON the structure of its XML, so that one reader serves both. */
final class TiledJson {
    private TiledJson() {}

    static Element asXml(Element json) {
        return convert(
                json,
                new Element(
                        json.text("type", json.has("orientation") ? "map" : json.has("tilewidth") ? "tileset" : "")));
    }

    private static Element convert(Element json, Element xml) {
        xml.attributes.putAll(json.attributes);
        if (!json.text("image", "").isEmpty()) {
            xml.add("image")
                    .attributes
                    .putAll(Map.of("source", json.text("image"), "trans", json.text("transparentcolor", "")));
        }
        for (String kind : List.of("ellipse", "point", "capsule")) {
            if (json.flag(kind, false)) {
                xml.add(kind);
            }
        }
        if (xml.name.equals("layer")) {
            Element data = xml.add("data");
            data.attributes.putAll(
                    Map.of("encoding", json.text("encoding", "csv"), "compression", json.text("compression", "")));
            data.content.append(json.text("data", ""));
        } else if (xml.name.equals("chunk")) {
            xml.content.append(json.text("data"));
        }
        for (Element child : json.children) {
            if (child.name.equals("tiles")) {
                requireModern(child, "id");
            }
            switch (child.name) {
                case "layers" -> convert(child, xml.add(child.text("type").replace("tilelayer", "layer")));
                case "tilesets", "tiles", "objects" ->
                    convert(child, xml.add(child.name.substring(0, child.name.length() - 1)));
                case "chunks" -> convert(child, only(xml, "data").add("chunk"));
                case "animation" -> convert(child, only(xml, "animation").add("frame"));
                case "polygon", "polyline" ->
                    only(xml, child.name).content.append(child.text("x") + "," + child.text("y") + " ");
                case "text" -> xml.add("text").content.append(child.text("text", ""));
                case "properties" -> property(child, only(xml, "properties"));
                default -> convert(child, xml.add(child.name));
            }
        }
        return xml;
    }

    /** Older versions kept tiles and properties in one object each, under their ids and names. */
    private static void requireModern(Element json, String attribute) {
        if (!json.has(attribute)) {
            throw Faults.unsupported("the JSON of Tiled before 1.2; open the file in Tiled and save it again");
        }
    }

    private static Element only(Element parent, String name) {
        return parent.hasChild(name) ? parent.child(name) : parent.add(name);
    }

    private static void property(Element json, Element properties) {
        requireModern(json, "name");
        Element property = properties.add("property");
        property.attributes.putAll(json.attributes);
        members(json.child("value"), property);
    }

    private static void members(Element value, Element property) {
        Element members = property.add("properties");
        value.attributes.forEach(
                (name, text) -> members.add("property").attributes.putAll(Map.of("name", name, "value", text)));
        for (Element inner : value.children) {
            Element member = members.add("property");
            member.attributes.putAll(Map.of("name", inner.name, "type", "class"));
            members(inner, member);
        }
    }
}
