package cabinet.host.app;

import cabinet.host.author.dev.DevScreen;
import cabinet.host.gl.Renderer;
import cabinet.host.plugins.PluginLibrary;
import cabinet.host.screens.launcher.LauncherScreen;
import cabinet.host.screens.play.PlayScreen;
import cabinet.host.screens.play.ResultsScreen;
import cabinet.host.screens.replay.ReplayScreen;
import cabinet.host.session.Session;
import cabinet.host.shell.Navigator;
import cabinet.host.shell.Screen;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.Notices;
import cabinet.host.widgets.Surface;
import cabinet.host.window.Window;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.protocol.Frame;
import cabinet.runtime.text.Ids;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;

/**
 * Lets tests and benchmarks see the window's state: given {@code -Dcabinet.probe=FILE}, that file is replaced with one JSON
 * object after each frame. It only looks, and asks the game for nothing: of a run that has no report it gives the journal. It is no part
 * of the compatibility promise.
 */
final class Probe {
    private static final String FILE = System.getProperty("cabinet.probe", "");

    private final Navigator navigator;
    private final Notices notices;
    private final Surface surface;
    private final PluginLibrary library;
    private final Window window;
    private final Renderer renderer;
    private long frames;

    @Inject
    Probe(
            Navigator navigator,
            Notices notices,
            Surface surface,
            PluginLibrary library,
            Window window,
            Renderer renderer) {
        this.navigator = navigator;
        this.notices = notices;
        this.surface = surface;
        this.library = library;
        this.window = window;
        this.renderer = renderer;
        if (!FILE.isEmpty()) {
            surface.noteTexts();
        }
    }

    void write() {
        Screen top = navigator.top();
        if (FILE.isEmpty() || top == null) {
            return;
        }
        Path draft = Path.of(FILE + ".new");
        try {
            try (JsonGenerator out = new JsonFactory().createGenerator(Files.newBufferedWriter(draft))) {
                out.writeStartObject();
                writeWindow(out);
                writeScreen(out, top);
                writeGame(out, navigator.visible().get(0));
                out.writeEndObject();
            }
            Files.move(draft, Path.of(FILE), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void writeWindow(JsonGenerator out) throws IOException {
        out.writeNumberField("frame", ++frames);
        out.writeNumberField("nanos", System.nanoTime());
        out.writeNumberField("width", window.width());
        out.writeNumberField("height", window.height());
        out.writeBooleanField("focused", navigator.isWindowFocused());
        out.writeBooleanField("fullScreen", window.fullScreen());
        out.writeNumberField("drawCalls", renderer.drawCalls());
        out.writeNumberField("glObjects", renderer.liveObjects());
        writeTexts(out, "notices", notices.texts());
    }

    private void writeScreen(JsonGenerator out, Screen top) throws IOException {
        out.writeStringField("screen", top.name());
        out.writeStringField("focus", top.ui().focus());
        out.writeObjectFieldStart("items");
        for (Map.Entry<String, Box> item : top.ui().visibleItems().entrySet()) {
            Box box = surface.inPixels(item.getValue());
            out.writeFieldName(item.getKey());
            out.writeArray(new double[] {box.x(), box.y(), box.width(), box.height()}, 0, 4);
        }
        out.writeEndObject();
        writeTexts(out, "texts", surface.textsDrawn());
        if (top instanceof LauncherScreen launcher) {
            out.writeStringField("selected", launcher.selection());
            out.writeBooleanField("settled", library.isSettled());
            writeTexts(out, "cards", launcher.cardKeys());
        } else if (top instanceof ReplayScreen replay) {
            out.writeBooleanField("playing", replay.playback().playing());
            out.writeNumberField("speed", replay.playback().speed());
        }
    }

    private static void writeGame(JsonGenerator out, Screen screen) throws IOException {
        Session run = screen instanceof PlayScreen play
                ? play.session()
                : screen instanceof ResultsScreen results
                        ? results.session()
                        : screen instanceof DevScreen dev ? dev.session().orElse(null) : null;
        Journal journal = run != null
                ? run.journal()
                : screen instanceof ReplayScreen replay
                        ? replay.playback().replay().journal()
                        : null;
        if (journal == null) {
            return;
        }
        out.writeStringField("game", journal.header().game());
        out.writeNumberField("seed", journal.header().seed());
        out.writeNumberField("stage", journal.header().stage());
        if (run != null) {
            out.writeStringField("phase", run.phase() == Session.Phase.LIVE ? "playing" : Ids.of(run.phase()));
        }
        Frame.Report report = screen.report();
        if (report != null) {
            out.writeBooleanField("assisted", report.state().assisted());
            out.writeFieldName("state");
            out.writeRawValue(report.state().toJson(journal.header()));
        } else if (run != null && !run.phase().isStarting()) {
            out.writeBooleanField("assisted", journal.assisted());
            out.writeStringField("jar", run.game().jar().toString());
            out.writeBinaryField("journal", JournalFile.unsealed(journal));
        }
    }

    private static void writeTexts(JsonGenerator out, String name, List<String> texts) throws IOException {
        out.writeFieldName(name);
        out.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }
}
