package cabinet.benchmarks.sprites;

import cabinet.api.Colors;
import cabinet.benchmarks.figures.Scratch;
import cabinet.benchmarks.figures.Series;
import cabinet.host.gl.Renderer;
import cabinet.host.window.SdlWindow;
import cabinet.host.window.Window;
import cabinet.host.window.WindowUnavailableException;
import cabinet.runtime.draw.ImageSprite;
import cabinet.runtime.font.Fonts;
import cabinet.runtime.process.ChildOptions;
import cabinet.runtime.process.Runners;
import cabinet.runtime.protocol.Runner;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Draws the same sprites with libGDX, with Cabinet in process and with Cabinet through a child, by turns. */
public final class SpritesBenchmark {
    private static final int WARM_UP_ROUNDS = 150;
    private static final int SUBMIT_ROUNDS = 201;

    /** Rounding and filtering differ a little. A sprite that is flipped, tinted wrongly or a pixel off differs far more. */
    private static final double MOST_DIFFERENCE = 0.03;

    /** libGDX comes first. */
    private final List<Contender> contenders;

    private interface Measure {
        long nanos(Contender contender, Job job) throws IOException;
    }

    private SpritesBenchmark(List<Contender> contenders) {
        this.contenders = contenders;
    }

    /** With the argument {@code submit} or {@code frame}, measures only that. */
    @SuppressWarnings("try") // The window is held only for its OpenGL context.
    public static void main(String[] arguments) throws IOException, WindowUnavailableException {
        ChildOptions options = new ChildOptions(ChildOptions.DEFAULT_HEAP_MEGABYTES, List.of(), System.err::println);
        try (Scratch scratch = Scratch.create();
                Window context = SdlWindow.offscreen(Crowd.WIDTH, Crowd.HEIGHT);
                Runners children = Runners.inChildren(() -> options);
                Runner child = children.take();
                Runner local = Runners.inProcess().take();
                var libGdx = new LibGdxContender(new Crowd(new ImageSprite(Crowd.sheet())), scratch.folder())) {
            Renderer renderer = new Renderer(new Fonts());
            new SpritesBenchmark(List.of(
                            libGdx,
                            new CabinetContender(renderer, local, false, scratch.folder()),
                            new CabinetContender(renderer, child, true, scratch.folder())))
                    .run(arguments.length == 0 ? List.of("submit", "frame") : List.of(arguments));
        }
    }

    private void run(List<String> wanted) throws IOException {
        List<Job> jobs = List.of(
                new Job(10_000, false), new Job(10_000, true), new Job(Crowd.MOST, false), new Job(Crowd.MOST, true));
        for (Job job : jobs) {
            comparePictures(job);
            byTurns(Contender::submit, job, WARM_UP_ROUNDS);
        }
        if (wanted.contains("submit")) {
            System.out.println("CPU from drawing call to upload, median ns a sprite, and times as fast as libGDX.");
            System.out.println("Target at 100,000: in process 2 upright and 3 rotated; through the child 1.");
            for (Job job : jobs) {
                print(job, byTurns(Contender::submit, job, SUBMIT_ROUNDS), job.count());
            }
        }
        if (wanted.contains("frame")) {
            System.out.println("Whole frame, median ms, and times as fast as libGDX. Target: 1.");
            for (Job job : jobs) {
                print(job, byTurns(Contender::frame, job, job.count() < Crowd.MOST ? 101 : 21), 1e6);
            }
        }
    }

    private void comparePictures(Job job) throws IOException {
        int[] expected = contenders.get(0).picture(job);
        double worst = 0;
        for (Contender cabinet : contenders.subList(1, contenders.size())) {
            worst = Math.max(worst, difference(expected, cabinet.picture(job)));
        }
        System.out.printf(Locale.ROOT, "%s  the pictures differ by %.2f%% of their ink%n", job, 100 * worst);
        if (!(worst <= MOST_DIFFERENCE)) {
            throw new IllegalStateException("Cabinet and libGDX drew different pictures");
        }
    }

    private static double difference(int[] expected, int[] actual) {
        long ink = 0;
        long difference = 0;
        for (int i = 0; i < expected.length; i++) {
            for (int shift = 0; shift < 24; shift += 8) {
                int channel = (expected[i] >> shift) & 0xFF;
                ink += Math.abs(channel - ((Colors.BACKGROUND >> shift) & 0xFF));
                difference += Math.abs(channel - ((actual[i] >> shift) & 0xFF));
            }
        }
        return (double) difference / ink;
    }

    private List<Series> byTurns(Measure measure, Job job, int rounds) throws IOException {
        List<Series> times = contenders.stream().map(contender -> new Series()).toList();
        for (int round = 0; round < rounds; round++) {
            for (int turn = round; turn < round + contenders.size(); turn++) {
                int who = turn % contenders.size();
                times.get(who).add((double) measure.nanos(contenders.get(who), job));
            }
        }
        return times;
    }

    private static void print(Job job, List<Series> times, double unit) {
        Series libGdx = times.get(0);
        System.out.printf(
                Locale.ROOT,
                "%s  libGDX %6.1f  in process %6.1f (%.2f)  through the child %6.1f (%.2f)%n",
                job,
                libGdx.median() / unit,
                times.get(1).median() / unit,
                libGdx.over(times.get(1)).median(),
                times.get(2).median() / unit,
                libGdx.over(times.get(2)).median());
    }
}
