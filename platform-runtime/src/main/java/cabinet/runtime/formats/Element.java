package cabinet.runtime.formats;

import static cabinet.runtime.formats.Faults.fault;

import cabinet.runtime.maps.PropertyValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An element of an XML file, or an object of a JSON file. */
final class Element {
    final String name;
    final Map<String, String> attributes = new LinkedHashMap<>(4);
    final List<Element> children = new ArrayList<>(0);
    final StringBuilder content = new StringBuilder(0);

    Element(String name) {
        this.name = name;
    }

    /** Adds a child, and returns it. */
    Element add(String childName) {
        Element child = new Element(childName);
        children.add(child);
        return child;
    }

    List<Element> all(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }

    /** Returns the first child with a name, or an empty element if there is none. */
    Element child(String childName) {
        return children.stream()
                .filter(child -> child.name.equals(childName))
                .findFirst()
                .orElseGet(() -> new Element(childName));
    }

    boolean hasChild(String childName) {
        return children.stream().anyMatch(child -> child.name.equals(childName));
    }

    boolean has(String attribute) {
        return attributes.containsKey(attribute);
    }

    String text(String attribute) {
        String value = attributes.get(attribute);
        if (value == null) {
            throw fault("\"%s\" lacks \"%s\"", name, attribute);
        }
        return value;
    }

    String text(String attribute, String fallback) {
        return attributes.getOrDefault(attribute, fallback);
    }

    double number(String attribute, double fallback) {
        return has(attribute) ? PropertyValues.parseNumber(attribute, text(attribute)) : fallback;
    }

    int whole(String attribute, int least, int most) {
        double value = PropertyValues.parseNumber(attribute, text(attribute));
        if (value < least || value > most || value != Math.rint(value)) {
            throw fault(
                    "\"%s\" of \"%s\" is %s, but must be a whole number from %,d to %,d",
                    attribute, name, text(attribute), least, most);
        }
        return (int) value;
    }

    /** Returns a whole number that is not negative, and is 0 if it is left out. */
    int count(String attribute) {
        return has(attribute) ? whole(attribute, 0, Integer.MAX_VALUE) : 0;
    }

    boolean flag(String attribute, boolean fallback) {
        return has(attribute) ? PropertyValues.parseFlag(attribute, text(attribute)) : fallback;
    }

    int color(String attribute, int fallback) {
        return PropertyValues.parseColor(attribute, text(attribute, ""), fallback);
    }

    /** Refuses any value of an attribute but the usual one. */
    void supportOnly(String attribute, String usual) {
        if (!text(attribute, usual).equals(usual)) {
            throw Faults.unsupported("the " + attribute + " \"" + text(attribute) + "\", only \"" + usual + "\"");
        }
    }
}
