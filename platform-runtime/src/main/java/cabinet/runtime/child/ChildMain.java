package cabinet.runtime.child;

import cabinet.runtime.assets.Samples;
import cabinet.runtime.draw.Image;
import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.failure.PluginCall;
import cabinet.runtime.failure.Reason.Kind;
import cabinet.runtime.loading.Description;
import cabinet.runtime.protocol.ChildFolder;
import cabinet.runtime.protocol.Command;
import cabinet.runtime.protocol.Frame;
import cabinet.runtime.protocol.Link;
import cabinet.runtime.protocol.ToolCall;
import cabinet.runtime.protocol.Trial;
import cabinet.runtime.run.CallTracker;
import cabinet.runtime.text.BadInputException;
import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The entry point of a child JVM: answers the host's messages on the main thread until the host is gone. */
public final class ChildMain {
    private final Link link;
    private final LocalRunner runner;

    private ChildMain(Link link, LocalRunner runner) {
        this.link = link;
        this.runner = runner;
    }

    /** Takes whether to warm up, and whether a debugger may hold the game up. */
    public static void main(String[] arguments) {
        ChildFolder folder = new ChildFolder(Path.of(System.getenv(ChildFolder.VARIABLE)));
        Watchdog.endWithHost(folder);
        try {
            Link link = new Link(SocketChannel.open(folder.socket()), operation -> {});
            CallTracker calls = new CallTracker();
            ChildMain child = new ChildMain(link, new LocalRunner(calls, folder.mapLists()));
            Watchdog watchdog = new Watchdog(link, calls, Boolean.parseBoolean(arguments[1]));
            if (Boolean.parseBoolean(arguments[0])) {
                WarmUp.run(folder.emptyJar());
            }
            folder.remove();
            while (true) {
                Link.Message message = link.receive();
                watchdog.setBusy(true);
                child.answer(message);
                watchdog.setBusy(false);
            }
        } catch (IOException hostIsGone) {
            folder.remove();
            Watchdog.halt();
        }
    }

    private void answer(Link.Message message) throws IOException {
        WireReader body = message.body();
        try {
            switch (message.type()) {
                case DESCRIBE -> reply(Link.Type.DESCRIPTION, runner.describe(Path.of(body.text()))::write);
                case COMMANDS -> reply(runner.send(body.list(() -> Command.BYTES.read(body))));
                case TOOL -> {
                    int status = runner.tool(ToolCall.read(body), new RemoteConsole(link));
                    reply(Link.Type.EXIT_STATUS, out -> out.fixedInt(status));
                }
                case TRIAL -> {
                    runner.trial(Trial.read(body), new RemoteConsole(link)::print);
                    reply(Link.Type.EXIT_STATUS, out -> out.fixedInt(0));
                }
                default -> throw new MalformedException("a message out of turn");
            }
        } catch (BadInputException e) {
            reply(Link.Type.FAILURE, new GameFailure(Kind.REFUSED, String.valueOf(e.getMessage()))::write);
        } catch (RuntimeException | Error e) {
            reply(Link.Type.FAILURE, GameFailure.crash(PluginCall.PLATFORM, e)::write);
        }
    }

    private void reply(Frame frame) throws IOException {
        for (Image image : frame.images()) {
            reply(Link.Type.IMAGE, out -> Description.writeImage(image, out));
        }
        for (Samples sound : frame.sounds()) {
            reply(Link.Type.SOUND, sound::write);
        }
        reply(Link.Type.FRAME, frame::write);
    }

    private void reply(Link.Type type, Consumer<WireWriter> writeBody) throws IOException {
        // A game may leave this thread interrupted, which would close the socket.
        Thread.interrupted();
        link.send(type, writeBody);
    }
}
