package cabinet.benchmarks.drawing;

import cabinet.benchmarks.figures.Scratch;
import cabinet.host.window.WindowUnavailableException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Compares drawing a scrolling map, and shows whether the map's size matters. */
public final class TilesBenchmark {
    private static final int WARM_UP_ROUNDS = 6_000;
    private static final int SUBMIT_ROUNDS = 601;
    private static final int FRAME_ROUNDS = 61;
    private static final int UNITS_A_FRAME = 5;

    private TilesBenchmark() {}

    public static void main(String[] arguments) throws IOException, WindowUnavailableException {
        try (Scratch scratch = Scratch.create()) {
            Path jar = Files.copy(Comparison.JAR, scratch.folder().resolve("maps.jar"));
            try (FileSystem inside = FileSystems.newFileSystem(jar)) {
                MapFiles.write(inside.getPath("/"));
            }
            MapFiles.write(scratch.folder());
            Comparison.run(jar, "map", scratch.folder(), TilesBenchmark::measure);
        }
    }

    private static void measure(Comparison comparison) throws IOException {
        for (int round : List.of(0, 7, 2_345)) {
            comparison.comparePictures(label(MapFiles.LARGE), scrolling(MapFiles.LARGE, round), 0);
        }
        comparison.byTurns(
                Contender::submit,
                round -> scrolling(round % 2 == 0 ? MapFiles.LARGE : MapFiles.SMALL, round),
                WARM_UP_ROUNDS);
        System.out.println(
                "CPU from drawing call to upload, median microseconds a frame, and times as fast as libGDX.");
        System.out.println("Target: 3 in process, and no more time for the larger map.");
        for (int side : List.of(MapFiles.LARGE, MapFiles.SMALL)) {
            Comparison.print(
                    label(side),
                    comparison.byTurns(Contender::submit, round -> scrolling(side, round), SUBMIT_ROUNDS),
                    1e3);
        }
        System.out.println("Whole frame, median ms, and times as fast as libGDX.");
        Comparison.print(
                label(MapFiles.LARGE),
                comparison.byTurns(Contender::frame, round -> scrolling(MapFiles.LARGE, round), FRAME_ROUNDS),
                1e6);
    }

    private static Job scrolling(int side, int round) {
        return new Job(side, round * UNITS_A_FRAME % (side * MapFiles.TILE - Job.WIDTH));
    }

    private static String label(int side) {
        return String.format(Locale.ROOT, "%,5d x %<,5d cells", side);
    }
}
