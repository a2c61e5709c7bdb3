package cabinet.runtime.formats;

import cabinet.runtime.maps.PropertyValues;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Reads the custom properties of an element. */
final class PropertyReader {
    private static final int LONGEST_NAME = 256;

    private PropertyReader() {}

    /** Reads those of an element in a file, from whose folder the properties of the type "file" are reckoned. */
    static PropertyValues read(Element owner, String file) {
        Map<String, String> values = new HashMap<>();
        collect(owner, "", file, values);
        return new PropertyValues(values, null);
    }

    private static void collect(Element owner, String prefix, String file, Map<String, String> values) {
        for (Element property : owner.child("properties").all("property")) {
            String name = prefix + property.text("name");
            new Limit(LONGEST_NAME, "characters in a property's name").use(name.length());
            // Text of several lines is the element's content.
            String value = property.text("value", property.content.toString());
            switch (property.text("type", "")) {
                case "class" -> collect(property, name + ".", file, values);
                case "list" -> throw Faults.unsupported("lists as properties, such as \"" + name + "\"");
                case "file" ->
                    values.put(
                            name,
                            value.isEmpty() ? "" : Objects.requireNonNullElse(Documents.resolve(file, value), value));
                default -> values.put(name, value);
            }
        }
    }
}
