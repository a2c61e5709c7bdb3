package cabinet.host.app;

import cabinet.host.gl.Renderer;
import cabinet.host.screens.LauncherScreen;
import cabinet.host.screens.PlayScreen;
import cabinet.host.screens.ReplayScreen;
import cabinet.host.shell.Screen;
import cabinet.host.shell.Services;
import cabinet.host.widgets.Box;
import cabinet.runtime.journal.Header;
import cabinet.runtime.remote.Frame;
import cabinet.runtime.text.Ids;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets tests and benchmarks see the window's state: given {@code -Dcabinet.probe=FILE}, that file is replaced with one JSON
 * object after each frame. It is no part of the compatibility promise.
 */
final class Probe {
    private final Path file;
    private final Services app;
    private final Renderer renderer;
    private final JsonFactory json = new JsonFactory();
    private long frames;

    private Probe(Path file, Services app, Renderer renderer) {
        this.file = file;
        this.app = app;
        this.renderer = renderer;
        app.preferences().observe();
        app.surface().noteTexts();
    }

    static @Nullable Probe ifAskedFor(Services app, Renderer renderer) {
        String name = System.getProperty("cabinet.probe");
        return name == null ? null : new Probe(Path.of(name), app, renderer);
    }

    void write() {
        Screen top = app.navigator().top();
        if (top == null) {
            return;
        }
        Path draft = Path.of(file + ".new");
        try {
            try (JsonGenerator out = json.createGenerator(Files.newBufferedWriter(draft))) {
                out.writeStartObject();
                writeWindow(out);
                writeScreen(out, top);
                writeGame(out, app.navigator().visible().get(0));
                out.writeEndObject();
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void writeWindow(JsonGenerator out) throws IOException {
        out.writeNumberField("frame", ++frames);
        out.writeNumberField("nanos", System.nanoTime());
        out.writeNumberField("width", app.window().width());
        out.writeNumberField("height", app.window().height());
        out.writeBooleanField("focused", app.isFocused());
        out.writeBooleanField("fullScreen", app.window().fullScreen());
        out.writeNumberField("drawCalls", renderer.drawCalls());
        out.writeNumberField("glObjects", renderer.liveObjects());
        writeTexts(out, "notices", app.notices().texts());
    }

    private void writeScreen(JsonGenerator out, Screen top) throws IOException {
        out.writeStringField("screen", top.name());
        out.writeStringField("focus", top.ui().focus());
        out.writeObjectFieldStart("items");
        for (Map.Entry<String, Box> item : top.ui().visibleItems().entrySet()) {
            Box box = app.surface().inPixels(item.getValue());
            out.writeFieldName(item.getKey());
            out.writeArray(new double[] {box.x(), box.y(), box.width(), box.height()}, 0, 4);
        }
        out.writeEndObject();
        writeTexts(out, "texts", app.surface().textsDrawn());
        if (top instanceof LauncherScreen launcher) {
            out.writeStringField("selected", launcher.selection());
            out.writeBooleanField("settled", app.library().isSettled());
            writeTexts(out, "cards", launcher.cardKeys());
        } else if (top instanceof ReplayScreen replay) {
            out.writeBooleanField("playing", replay.playback().playing());
            out.writeNumberField("speed", replay.playback().speed());
        }
    }

    private static void writeGame(JsonGenerator out, Screen screen) throws IOException {
        if (screen instanceof PlayScreen play) {
            out.writeStringField("phase", Ids.of(play.phase()));
        }
        Frame.Report report = screen.report();
        Header header = screen.header();
        if (report != null && header != null) {
            out.writeNumberField("seed", header.seed());
            out.writeNumberField("stage", header.stage());
            out.writeBooleanField("assisted", report.state().assisted());
            out.writeFieldName("state");
            out.writeRawValue(report.state().toJson(header));
        }
    }

    private static void writeTexts(JsonGenerator out, String name, List<String> texts) throws IOException {
        out.writeFieldName(name);
        out.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }
}
