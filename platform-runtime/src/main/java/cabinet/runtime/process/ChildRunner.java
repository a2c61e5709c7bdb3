package cabinet.runtime.process;

import static java.util.Objects.requireNonNull;

import cabinet.runtime.assets.Samples;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.draw.Image;
import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.failure.Reason.Kind;
import cabinet.runtime.journal.Header;
import cabinet.runtime.loading.Description;
import cabinet.runtime.protocol.ChildFolder;
import cabinet.runtime.protocol.Command;
import cabinet.runtime.protocol.Console;
import cabinet.runtime.protocol.Frame;
import cabinet.runtime.protocol.Link;
import cabinet.runtime.protocol.Runner;
import cabinet.runtime.protocol.ToolCall;
import cabinet.runtime.protocol.Trial;
import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs plugin code in a JVM of its own, and turns whatever goes wrong there into a {@link GameFailure}. */
final class ChildRunner implements Runner {
    private static final Logger LOG = LoggerFactory.getLogger(ChildRunner.class);
    /** All the pixels and samples that the host will hold for one game. */
    private static final long MOST_ASSET_BYTES = 1L << 30;

    private final boolean underDebugger;
    private final List<Console.LineSource> openFiles = new ArrayList<>();
    private @Nullable ChildFolder folder;
    private @Nullable Connection connection;
    private volatile @Nullable ChildProcess process;
    private List<DrawList> lists = List.of();
    private @Nullable GameFailure failure;
    private @Nullable Header opened;
    private int pictures;
    private long assetBytes;

    private interface Conversation<T> {
        T hold(Link link) throws IOException;
    }

    ChildRunner(ChildOptions options, boolean warmUp) {
        underDebugger = options.underDebugger();
        try {
            folder = ChildFolder.create();
            lists = folder.mapLists();
            connection = new Connection(folder);
            process = new ChildProcess(options, folder, warmUp);
        } catch (IOException | UnsupportedOperationException e) {
            failure = new GameFailure(Kind.NO_PROCESS, String.valueOf(e.getMessage()));
        }
    }

    Optional<ChildProcess> process() {
        return Optional.ofNullable(process);
    }

    @Override
    public boolean isAlive() {
        ChildProcess child = process;
        return child != null && child.isAlive();
    }

    @Override
    public Description describe(Path jar) {
        return converse(true, link -> {
            link.send(Link.Type.DESCRIBE, out -> out.text(jar.toString()));
            return Description.read(expect(Link.Type.DESCRIPTION, next(link)));
        });
    }

    @Override
    public Frame send(List<Command> commands) {
        for (Command command : commands) {
            if (command instanceof Command.Open open) {
                opened = open.header();
            }
        }
        return converse(true, link -> {
            link.send(Link.Type.COMMANDS, out -> out.list(commands, command -> Command.BYTES.write(command, out)));
            List<Image> images = new ArrayList<>();
            List<Samples> sounds = new ArrayList<>();
            while (true) {
                Link.Message message = next(link);
                switch (message.type()) {
                    case IMAGE -> images.add(Description.readImage(message.body(), Image.MAX_SIDE));
                    case SOUND -> sounds.add(Samples.read(message.body()));
                    default -> {
                        Frame frame = Frame.read(expect(Link.Type.FRAME, message), images, sounds, this::acceptList);
                        frame.check(commands, requireNonNull(opened));
                        return frame;
                    }
                }
                assetBytes += message.body().position();
                if (assetBytes > MOST_ASSET_BYTES) {
                    throw new GameFailure(Kind.TOO_MANY_ASSETS);
                }
            }
        });
    }

    private DrawList acceptList() {
        DrawList list = lists.get(pictures++ % 2);
        try {
            list.accept();
        } catch (IllegalArgumentException e) {
            throw new MalformedException(String.valueOf(e.getMessage()));
        }
        return list;
    }

    @Override
    public int tool(ToolCall call, Console console) {
        return converse(false, link -> {
            link.send(Link.Type.TOOL, call::write);
            while (true) {
                Link.Message message = next(link);
                WireReader body = message.body();
                switch (message.type()) {
                    case PRINT -> console.print(body.text());
                    case WARN -> console.warn(body.text());
                    case PROGRESS -> console.progress(body.upTo(100) / 100.0);
                    case OPEN_FILE -> openFiles.add(console.open(body.text()));
                    case NEXT_LINE -> {
                        String line =
                                openFiles.get(body.upTo(openFiles.size() - 1)).next();
                        link.send(Link.Type.LINE, out -> out.optional(line, out::text));
                    }
                    default -> {
                        return expect(Link.Type.EXIT_STATUS, message).fixedInt();
                    }
                }
            }
        });
    }

    @Override
    public void trial(Trial trial, Consumer<String> trace) {
        converse(false, link -> {
            link.send(Link.Type.TRIAL, trial::write);
            Link.Message message = next(link);
            while (message.type() == Link.Type.PRINT) {
                trace.accept(message.body().text());
                message = next(link);
            }
            return expect(Link.Type.EXIT_STATUS, message);
        });
    }

    private Link.Message next(Link link) throws IOException {
        while (true) {
            Link.Message message = link.receive();
            requireNonNull(connection).noteMessage();
            if (message.type() == Link.Type.FAILURE) {
                throw GameFailure.read(message.body());
            } else if (message.type() != Link.Type.ALIVE) {
                return message;
            }
        }
    }

    private static WireReader expect(Link.Type type, Link.Message message) {
        if (message.type() != type) {
            throw new MalformedException("a message out of turn");
        }
        return message.body();
    }

    private synchronized <T> T converse(boolean timed, Conversation<T> conversation) {
        ChildProcess child = process;
        if (failure != null || child == null || connection == null) {
            throw requireNonNull(failure);
        }
        try {
            connection.limitSilence(timed && !underDebugger);
            return conversation.hold(connection.link(child::isAlive));
        } catch (GameFailure reported) {
            if (reported.isRefusal()) {
                throw reported;
            }
            failure = reported;
        } catch (Connection.Silence silence) {
            failure = new GameFailure(Kind.SILENT, silence.seconds);
        } catch (IOException e) {
            failure = child.postMortem();
        } catch (MalformedException e) {
            failure = new GameFailure(Kind.BAD_MESSAGE, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            failure = new GameFailure(Kind.SENT_TOO_MUCH);
        }
        child.kill();
        throw failure;
    }

    @Override
    public void close() {
        // First, so that a call in progress fails and lets go of the lock.
        ChildProcess child = process;
        if (child != null) {
            child.kill();
        }
        synchronized (this) {
            failure = new GameFailure(Kind.STOPPED);
            lists.forEach(DrawList::close);
            try {
                if (connection != null) {
                    connection.close();
                }
            } catch (IOException e) {
                LOG.debug("Closing a child's socket", e);
            }
            if (folder != null && !folder.remove() && child != null) {
                // On Windows a killed process holds its files a little longer.
                child.killAndAwait();
                folder.remove();
            }
        }
    }
}
