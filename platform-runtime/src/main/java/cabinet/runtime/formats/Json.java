package cabinet.runtime.formats;

import static cabinet.runtime.formats.Faults.fault;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;

/**
 * Parses JSON into elements. A plain value is an attribute, and an array of them is one with commas between. An object is a
 * child named by its key, and so is each object in an array.
 */
final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Documents.MOST_MEGABYTES << 20)
                    .maxNestingDepth(Documents.MOST_DEPTH)
                    .build())
            .build();

    private Json() {}

    static Element parse(byte[] bytes, Limit values) throws IOException {
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw fault("it does not hold a JSON object");
            }
            Element root = new Element("the file");
            readInto(root, parser, values);
            if (parser.nextToken() != null) {
                throw fault("the JSON is damaged: more follows its end");
            }
            return root;
        } catch (StreamConstraintsException e) {
            throw fault("it is over a limit: %s", e.getOriginalMessage().replaceFirst(", from `.*`", ""));
        } catch (JsonProcessingException e) {
            throw fault(
                    "the JSON is damaged in line %d: %s",
                    e.getLocation().getLineNr(), e.getOriginalMessage().replaceFirst(" \\((for|start marker) .*", ""));
        }
    }

    private static void readInto(Element parent, JsonParser parser, Limit values) throws IOException {
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            values.use(1);
            JsonToken token = parser.nextToken();
            if (token == JsonToken.START_OBJECT) {
                readInto(parent.add(key), parser, values);
            } else if (token == JsonToken.START_ARRAY) {
                readArray(parent, key, parser, values);
            } else if (token != JsonToken.VALUE_NULL) {
                parent.attributes.put(key, parser.getText());
            }
        }
    }

    private static void readArray(Element parent, String key, JsonParser parser, Limit values) throws IOException {
        StringBuilder plain = new StringBuilder();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.START_OBJECT) {
                values.use(1);
                readInto(parent.add(key), parser, values);
            } else {
                plain.append(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength())
                        .append(',');
                parser.skipChildren();
            }
        }
        if (!plain.isEmpty()) {
            parent.attributes.put(key, plain.toString());
        }
    }
}
