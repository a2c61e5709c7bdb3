package cabinet.benchmarks.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A Cabinet with its window open, which prints a line for each frame. */
final class RunningCabinet implements AutoCloseable {
    private static final int BUNDLED_GAMES = 3;

    private final Process process;
    private final BufferedReader lines;

    /** Times are on the clock of {@link System#nanoTime}, which all processes share. */
    record Frame(long began, long shown, int drawCalls, String screen, int games) {
        double millis() {
            return (shown - began) / 1e6;
        }
    }

    RunningCabinet(ProcessBuilder builder) throws IOException {
        process = builder.start();
        lines = process.inputReader(UTF_8);
    }

    /** Gives up on a window that has stopped drawing, as it does when a run has ended or paused. */
    Frame nextFrame() throws IOException {
        CompletableFuture<Void> read = new CompletableFuture<>();
        var unused = read.orTimeout(1, TimeUnit.MINUTES).exceptionally(silence -> {
            process.destroy();
            return null;
        });
        try {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String[] words = line.split(" ", -1);
                if (words[0].equals("frame")) {
                    return new Frame(
                            Long.parseLong(words[1]),
                            Long.parseLong(words[2]),
                            Integer.parseInt(words[3]),
                            words[4],
                            Integer.parseInt(words[5]));
                }
            }
        } finally {
            read.complete(null);
        }
        throw new IOException("Cabinet has stopped drawing");
    }

    /** Waits for a launcher that shows every bundled game. */
    void awaitLauncher() throws IOException {
        Frame frame;
        do {
            frame = nextFrame();
        } while (!frame.screen().equals("launcher") || frame.games() < BUNDLED_GAMES);
    }

    /** Returns the frames of the next seconds, all of which must show a run being played. */
    List<Frame> play(double seconds) throws IOException {
        List<Frame> frames = new ArrayList<>();
        long end = System.nanoTime() + (long) (seconds * 1e9);
        while (frames.isEmpty() || frames.get(frames.size() - 1).shown() < end) {
            Frame frame = nextFrame();
            if (!frame.screen().equals("play")) {
                throw new IOException("The run has given way to the screen " + frame.screen());
            }
            frames.add(frame);
        }
        return frames;
    }

    /** Returns the host, then its children. */
    List<ProcessHandle> processes() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
    }

    @Override
    public void close() {
        List<ProcessHandle> all = processes();
        all.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }
}
