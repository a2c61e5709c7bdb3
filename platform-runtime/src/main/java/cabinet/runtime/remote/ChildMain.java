package cabinet.runtime.remote;

import cabinet.runtime.assets.Samples;
import cabinet.runtime.draw.Image;
import cabinet.runtime.loading.Description;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.run.Pulse;
import cabinet.runtime.text.BadInputException;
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
        MeetingPlace place = new MeetingPlace(Path.of(System.getenv(MeetingPlace.VARIABLE)));
        Watchdog.endWithHost(place);
        try {
            Link link = new Link(SocketChannel.open(place.socket()), operation -> {});
            Pulse pulse = new Pulse();
            ChildMain child = new ChildMain(link, new LocalRunner(pulse, place.mapLists()));
            Watchdog watchdog = new Watchdog(link, pulse, Boolean.parseBoolean(arguments[1]));
            if (Boolean.parseBoolean(arguments[0])) {
                WarmUp.run(place.emptyJar());
            }
            place.remove();
            while (true) {
                Link.Message message = link.receive();
                watchdog.setBusy(true);
                child.answer(message);
                watchdog.setBusy(false);
            }
        } catch (IOException hostIsGone) {
            place.remove();
            Watchdog.halt();
        }
    }

    private void answer(Link.Message message) throws IOException {
        WireReader body = message.body();
        try {
            switch (message.type()) {
                case DESCRIBE -> reply(Link.Type.DESCRIPTION, runner.describe(Path.of(body.text()))::write);
                case COMMANDS -> reply(runner.send(body.list(() -> Requests.readCommand(body))));
                default -> {
                    int status = runner.tool(Requests.readToolCall(body), new RemoteConsole(link));
                    reply(Link.Type.EXIT_STATUS, out -> out.fixedInt(status));
                }
            }
        } catch (BadInputException e) {
            reply(Link.Type.FAILURE, out -> Replies.write(GameFailure.refusal(String.valueOf(e.getMessage())), out));
        } catch (RuntimeException | Error e) {
            reply(Link.Type.FAILURE, out -> Replies.write(GameFailure.crash(Pulse.Place.PLATFORM.words(), e), out));
        }
    }

    private void reply(Frame frame) throws IOException {
        for (Image image : frame.images()) {
            reply(Link.Type.IMAGE, out -> Description.writeImage(image, out));
        }
        for (Samples sound : frame.sounds()) {
            reply(Link.Type.SOUND, out -> Replies.write(sound, out));
        }
        reply(Link.Type.FRAME, out -> Replies.write(frame, out));
    }

    private void reply(Link.Type type, Consumer<WireWriter> writeBody) throws IOException {
        // A game may leave this thread interrupted, which would close the socket.
        Thread.interrupted();
        link.send(type, writeBody);
    }
}
