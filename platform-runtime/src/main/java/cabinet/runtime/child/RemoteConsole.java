package cabinet.runtime.child;

import cabinet.runtime.protocol.Console;
import cabinet.runtime.protocol.Link;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A tool's console as seen from the child. The host reads the files, as it alone has the user's standard input. */
final class RemoteConsole implements Console {
    private final Link link;
    private int filesOpened;

    RemoteConsole(Link link) {
        this.link = link;
    }

    @Override
    public void print(String line) {
        send(Link.Type.PRINT, out -> out.text(line));
    }

    @Override
    public void warn(String line) {
        send(Link.Type.WARN, out -> out.text(line));
    }

    @Override
    public void progress(double fraction) {
        send(Link.Type.PROGRESS, out -> out.unsigned(Math.round(fraction * 100)));
    }

    @Override
    public synchronized LineSource open(String file) {
        send(Link.Type.OPEN_FILE, out -> out.text(file));
        int index = filesOpened++;
        return () -> nextLine(index);
    }

    private synchronized @Nullable String nextLine(int file) {
        send(Link.Type.NEXT_LINE, out -> out.unsigned(file));
        try {
            WireReader body = link.receive().body();
            return body.optional(body::text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void send(Link.Type type, Consumer<WireWriter> writeBody) {
        try {
            link.send(type, writeBody);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
