package cabinet.runtime.formats;

import static cabinet.runtime.formats.Faults.fault;

import java.io.ByteArrayInputStream;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Parses XML. A document type is passed over, so no entity is defined and no other file is opened. */
final class Xml {
    private Xml() {}

    static Element parse(byte[] bytes, Limit values) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new ByteArrayInputStream(bytes));
            Element document = new Element("");
            readInto(document, reader, values, 0);
            return document.children.get(0);
        } catch (XMLStreamException e) {
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
            throw fault(
                    "the XML is damaged%s: %s",
                    e.getLocation() == null ? "" : " in line " + e.getLocation().getLineNumber(), cause);
        }
    }

    private static void readInto(Element parent, XMLStreamReader reader, Limit values, int depth)
            throws XMLStreamException {
        if (depth > Documents.MOST_DEPTH) {
            throw fault("it is over the limit of %d levels of nesting", Documents.MOST_DEPTH);
        }
        boolean holdsCells = parent.name.equals("data") || parent.name.equals("chunk");
        while (reader.hasNext() && reader.next() != XMLStreamConstants.END_ELEMENT) {
            if (reader.isCharacters()) {
                parent.content.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
            } else if (reader.isStartElement()
                    && holdsCells
                    && reader.getLocalName().equals("tile")) {
                // An element for each cell would take a hundred times the memory of this, which reads as CSV.
                parent.content
                        .append(Objects.requireNonNullElse(reader.getAttributeValue(null, "gid"), "0"))
                        .append(',');
                reader.getElementText();
            } else if (reader.isStartElement()) {
                values.use(1 + reader.getAttributeCount());
                Element child = parent.add(reader.getLocalName());
                for (int i = 0; i < reader.getAttributeCount(); i++) {
                    child.attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
                }
                readInto(child, reader, values, depth + 1);
            }
        }
    }
}
