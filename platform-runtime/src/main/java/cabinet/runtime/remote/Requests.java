package cabinet.runtime.remote;

import cabinet.runtime.journal.Change;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Header;
import cabinet.runtime.run.Look;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.nio.file.Path;

/** What the host sends, as bytes. */
final class Requests {
    private Requests() {}

    static void write(Command command, WireWriter out) {
        if (command instanceof Command.Open open) {
            out.unsigned(0);
            out.text(open.jar().toString());
            out.text(open.cacheFolder().toString());
            open.header().write(out);
            open.journal().write(out);
            out.flag(open.headless());
        } else if (command instanceof Command.Play play) {
            out.unsigned(1);
            out.unsigned(play.ticks());
            out.list(play.input(), entry -> entry.write(out));
        } else if (command instanceof Command.Seek seek) {
            out.unsigned(2);
            out.unsigned(seek.tick());
            out.flag(seek.audible());
            out.unsigned(seek.budgetNanos());
        } else if (command instanceof Command.Show show) {
            out.unsigned(3);
            out.map(show.look().cosmetics());
            out.map(show.look().keyLabels());
            out.flag(show.look().reducedMotion());
            out.flag(show.look().colorBlind());
            out.flag(show.look().hitboxes());
        } else if (command instanceof Command.Draw draw) {
            out.unsigned(4);
            out.decimal(draw.blend());
        } else {
            out.unsigned(5);
            out.constant((Command.Simple) command);
        }
    }

    static Command readCommand(WireReader in) {
        return switch (in.upTo(5)) {
            case 0 ->
                new Command.Open(Path.of(in.text()), Path.of(in.text()), Header.read(in), Change.read(in), in.flag());
            case 1 -> new Command.Play(in.unsigned(), in.list(() -> Entry.read(in)));
            case 2 -> new Command.Seek(in.unsigned(), in.flag(), in.unsigned());
            case 3 -> new Command.Show(new Look(in.map(), in.map(), in.flag(), in.flag(), in.flag()));
            case 4 -> new Command.Draw(in.decimal());
            default -> in.constant(Command.Simple.class);
        };
    }

    static void write(ToolCall call, WireWriter out) {
        out.text(call.jar().toString());
        out.text(call.cacheFolder().toString());
        out.text(call.game());
        out.text(call.tool());
        out.list(call.arguments(), out::text);
    }

    static ToolCall readToolCall(WireReader in) {
        return new ToolCall(Path.of(in.text()), Path.of(in.text()), in.text(), in.text(), in.list(in::text));
    }
}
