package cabinet.runtime.journal;

import cabinet.api.Outcome;
import cabinet.runtime.text.Ids;
import cabinet.runtime.wire.OwnFormat;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a run stands. A replay's seal holds its last state.
 *
 * @param outcome null until the finish
 * @param stars 0 to 3
 * @param remembered what the run leaves for later ones; an empty value forgets its key
 */
public record State(
        long ticks,
        @Nullable Outcome outcome,
        long score,
        int stars,
        boolean assisted,
        int fingerprint,
        List<Fact> facts,
        Map<String, String> remembered)
        implements OwnFormat {
    /** Whether playing a replay again came to the result in its seal. New facts make no difference. */
    public boolean agreesWith(State seal) {
        return ticks == seal.ticks
                && outcome == seal.outcome
                && score == seal.score
                && stars == seal.stars
                && fingerprint == seal.fingerprint
                && (seal.assisted || !assisted);
    }

    /** The state line of the command line: one JSON object, in ASCII so that no terminal or code page can change it. */
    public String toJson(Header header) {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(line)) {
            json.setHighestNonEscapedChar(126);
            json.writeStartObject();
            json.writeStringField("game", header.game());
            json.writeStringField("mode", header.mode());
            json.writeNumberField("tick", ticks);
            json.writeStringField("outcome", outcome == null ? null : Ids.of(outcome));
            json.writeNumberField("score", score);
            json.writeObjectFieldStart("facts");
            for (Fact fact : facts) {
                json.writeObjectField(fact.id(), fact.value());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString().replace("\u007F", "\\u007F");
    }

    @Override
    public void write(WireWriter out) {
        out.unsigned(ticks);
        out.flag(outcome != null);
        if (outcome != null) {
            out.constant(outcome);
        }
        out.signed(score);
        out.unsigned(stars);
        out.flag(assisted);
        out.fixedInt(fingerprint);
        out.list(facts, fact -> fact.write(out));
        out.map(remembered);
    }

    public static State read(WireReader in) {
        return new State(
                in.upTo(Integer.MAX_VALUE),
                in.flag() ? in.constant(Outcome.class) : null,
                in.signed(),
                in.upTo(3),
                in.flag(),
                in.fixedInt(),
                in.list(() -> Fact.read(in)),
                in.map());
    }
}
