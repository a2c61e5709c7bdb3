package cabinet.acceptance.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import cabinet.acceptance.desktop.Await;
import cabinet.acceptance.jars.PluginJar;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.process.Runners;
import cabinet.runtime.protocol.Command;
import cabinet.runtime.protocol.Console;
import cabinet.runtime.protocol.Runner;
import cabinet.runtime.protocol.ToolCall;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every fault in every place, each in a real child. This JVM is the host, so it has lived on if the tests end. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ContainmentTest {
    private static final String FAULTS = """
            package sample;

            import cabinet.api.Assets;

            public final class Faults {
                static final String[] PLAN = plan();
                static Assets assets;
                static Object[] hoard;

                static String[] plan() {
                    try (var in = Faults.class.getResourceAsStream("plan.txt")) {
                        return new String(in.readAllBytes()).split(" ");
                    } catch (java.io.IOException e) { throw new Error(e); }
                }

                static int deeper(int depth) { return deeper(depth + 1) + 1; }

                static boolean at(String place) {
                    if (!PLAN[0].equals(place)) return true;
                    switch (PLAN[1]) {
                        case "EXCEPTION" -> throw new IllegalStateException("no luck");
                        case "UNSPEAKABLE" -> throw new Error() {
                            public String getMessage() { return getMessage(); }
                        };
                        case "EXIT" -> System.exit(0);
                        case "OVERFLOW" -> deeper(0);
                        case "HEAP" -> { while (true) hoard = new Object[] {hoard, new byte[1 << 18]}; }
                        case "MISSING_ASSET" -> assets.sprite("absent.png");
                        case "DAMAGED_ASSET" -> assets.sprite("damaged.png");
                        case "FLOOD" -> { for (int i = 0; i < 3000; i++) System.out.println("\\033[2J".repeat(100)); }
                        case "SPIN" -> { while (true) for (int i = 0; i < Integer.MAX_VALUE; i++) hoard = null; }
                        default -> {
                            System.out.println("stuck " + ProcessHandle.current().pid());
                            while (true) java.util.concurrent.locks.LockSupport.park();
                        }
                    }
                    return true;
                }
            }
            """;

    private static final Map<Place, CompletableFuture<Ending>> HANGS = new EnumMap<>(Place.class);

    @TempDir
    private static Path folder;

    private static ExecutorService pool;
    private static GameInfo info;

    private enum Place {
        INITIALISER("a static initialiser"),
        DESCRIBE("describe"),
        CONSTRUCTOR("its constructor"),
        UPDATE("update"),
        COLLIDE("collide"),
        RENDER("render"),
        REPORT("report"),
        WORK("background work"),
        TOOL("a tool");

        private final String words;

        Place(String words) {
            this.words = words;
        }
    }

    /** What became of one plugin. */
    private record Ending(GameFailure failure, List<String> printed) {}

    @BeforeAll
    static void describeTheGame() {
        pool = Executors.newFixedThreadPool(Math.min(4, Runtime.getRuntime().availableProcessors()));
        try (Runner runner = Runners.inProcess().take()) {
            info = runner.describe(jar("NOWHERE", "NONE")).games().get(0);
        }
        // These wait out their limits beside the other tests, so only one of them keeps a processor busy.
        for (Place place : EnumSet.range(Place.INITIALISER, Place.REPORT)) {
            HANGS.put(
                    place,
                    CompletableFuture.supplyAsync(
                            () -> inChild(place, place == Place.UPDATE ? "SPIN" : "LOOP"),
                            task -> new Thread(task).start()));
        }
    }

    @AfterAll
    static void stopThreads() {
        pool.shutdownNow();
    }

    private static Path jar(String place, String fault) {
        return PluginJar.game("faulty")
                .source("sample.Faults", FAULTS)
                .resource("sample/plan.txt", place + " " + fault)
                .resource("damaged.png", "not a picture")
                .pluginMembers("static { Faults.at(\"INITIALISER\"); }")
                .describe("Faults.at(\"DESCRIBE\");")
                .describe("listing.tool(\"go\", \"Goes\", terminal -> Faults.at(\"TOOL\") ? 0 : 1);")
                .constructor("Faults.assets = assets; Faults.at(\"CONSTRUCTOR\");")
                .constructor("effects.ask(\"topic\", workshop -> \"\" + Faults.at(\"WORK\"));")
                .update("Faults.at(\"UPDATE\"); if (!input.events().isEmpty()) effects.finish(Outcome.WON);")
                .collide("Faults.at(\"COLLIDE\");")
                .render("Faults.at(\"RENDER\");")
                .report("Faults.at(\"REPORT\");")
                .writeTo(folder.resolve(place + "-" + fault + ".jar"));
    }

    /** Does what the window does, up to the answer of the background work, which ends the run. */
    private static void reach(Place place, Path jar, Runner runner) {
        if (place == Place.INITIALISER || place == Place.DESCRIBE) {
            runner.describe(jar);
        } else if (place == Place.TOOL) {
            runner.tool(new ToolCall(jar, folder, "faulty", "go", List.of()), new NoConsole());
        } else {
            runner.send(Runs.open(jar, info, false));
            Await.until(
                    "the answer",
                    () -> runner.send(new Command.Play(1, List.of()), new Command.Draw(0))
                            .finished());
        }
    }

    private static Ending play(Place place, String fault, Runners runners, List<String> printed) {
        try (runners;
                Runner runner = runners.take()) {
            reach(place, jar(place.name(), fault), runner);
            return new Ending(null, printed);
        } catch (GameFailure failure) {
            return new Ending(failure, printed);
        }
    }

    private static Ending inChild(Place place, String fault) {
        List<String> printed = new CopyOnWriteArrayList<>();
        Runners runners = Runs.children(line -> {
            printed.add(line);
            if (fault.equals("KILLED") && line.startsWith("stuck ")) {
                ProcessHandle.of(Long.parseLong(line.substring(6))).ifPresent(ProcessHandle::destroyForcibly);
            }
        });
        return play(place, fault, runners, printed);
    }

    /** Starts them all at once, since each mostly waits for its child. */
    private static Stream<DynamicTest> inEach(Set<Place> places, String fault, BiConsumer<Place, Ending> check) {
        Map<Place, Future<Ending>> endings = new EnumMap<>(Place.class);
        places.forEach(place -> endings.put(place, pool.submit(() -> inChild(place, fault))));
        return endings.entrySet().stream()
                .map(each -> dynamicTest(
                        fault + " in " + each.getKey(),
                        () -> check.accept(each.getKey(), each.getValue().get())));
    }

    private static Stream<DynamicTest> everywhere(String fault, BiConsumer<Place, Ending> check) {
        return inEach(EnumSet.allOf(Place.class), fault, check);
    }

    private static void assertCrash(Place place, Ending ending, String cause) {
        assertThat(ending.failure.getMessage())
                .startsWith("crashed in " + place.words + ": ")
                .contains(cause);
        assertThat(ending.failure.trace()).contains("sample.Faults.");
    }

    @TestFactory
    Stream<DynamicTest> anExceptionNamesItsPlaceAndIsTheSameInProcess() {
        return everywhere("EXCEPTION", (place, ending) -> {
            assertCrash(place, ending, "IllegalStateException: no luck");
            assertThat(play(place, "EXCEPTION", Runners.inProcess(), List.of())
                            .failure
                            .getMessage())
                    .isEqualTo(ending.failure.getMessage());
        });
    }

    @TestFactory
    Stream<DynamicTest> anExceptionThatCannotSayWhatItIsStillEndsTheRun() {
        return inEach(
                EnumSet.of(Place.UPDATE, Place.WORK),
                "UNSPEAKABLE",
                (place, ending) -> assertCrash(place, ending, "sample.Faults$"));
    }

    @TestFactory
    Stream<DynamicTest> aStackOverflowIsACrashWithAShortTrace() {
        return everywhere("OVERFLOW", (place, ending) -> {
            assertThat(ending.failure.getMessage()).startsWith("crashed in ").contains("StackOverflowError");
            assertThat(ending.failure.trace()).contains("Faults.deeper").hasSizeLessThan(8000);
        });
    }

    @TestFactory
    Stream<DynamicTest> exitingShowsTheLineThatDidIt() {
        return everywhere("EXIT", (place, ending) -> {
            assertThat(ending.failure.getMessage()).isEqualTo("called System.exit");
            assertThat(ending.failure.trace()).startsWith("    at sample.Faults.at");
        });
    }

    @TestFactory
    Stream<DynamicTest> aFilledHeapNamesTheLimit() {
        return everywhere(
                "HEAP",
                (place, ending) -> assertThat(ending.failure.getMessage()).contains("ran out of memory", "48 MB"));
    }

    @TestFactory
    @DisabledOnOs(OS.WINDOWS)
    Stream<DynamicTest> aKilledChildIsNoticed() {
        return everywhere(
                "KILLED",
                (place, ending) -> assertThat(ending.failure.getMessage()).contains("killed from outside"));
    }

    @TestFactory
    Stream<DynamicTest> aFloodIsThinnedOutAndHarmless() {
        return everywhere("FLOOD", (place, ending) -> {
            assertThat(ending.failure).isNull();
            assertThat(ending.printed)
                    .hasSizeLessThan(2500)
                    .anyMatch(line -> line.contains("prints too fast"))
                    .noneMatch(line -> line.contains("\u001b"));
        });
    }

    /** Assets come with the game's constructor, so no earlier place and no tool has any. */
    @TestFactory
    Stream<DynamicTest> aBadAssetIsNamed() {
        return Stream.of("absent", "damaged")
                .flatMap(name -> EnumSet.range(Place.CONSTRUCTOR, Place.WORK).stream()
                        .map(place -> dynamicTest(name + " in " + place, () -> {
                            String fault = name.equals("absent") ? "MISSING_ASSET" : "DAMAGED_ASSET";
                            Ending ending = place == Place.RENDER
                                    ? inChild(place, fault)
                                    : play(place, fault, Runners.inProcess(), List.of());
                            assertCrash(place, ending, "\"" + name + ".png\"");
                        })));
    }

    @TestFactory
    @Order(Integer.MAX_VALUE)
    Stream<DynamicTest> anEndlessLoopIsEndedAtTheLimitOfItsPlace() {
        return HANGS.entrySet().stream()
                .map(each -> dynamicTest(each.getKey().name(), () -> {
                    Place place = each.getKey() == Place.INITIALISER ? Place.DESCRIBE : each.getKey();
                    int seconds = place.compareTo(Place.UPDATE) < 0 ? 10 : 5;
                    GameFailure failure = each.getValue().join().failure;
                    assertThat(failure.getMessage())
                            .isEqualTo("hung in " + place.words + ": no answer for " + seconds + " seconds");
                    assertThat(failure.trace()).contains("sample.Faults.at");
                }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"WORK", "TOOL"})
    void endlessWorkHasNoLimitButEndsWithItsRunner(Place place) {
        CompletableFuture<ProcessHandle> child = new CompletableFuture<>();
        try (Runners runners = Runs.children(line -> child.complete(
                ProcessHandle.of(Long.parseLong(line.substring(6))).orElseThrow()))) {
            Runner runner = runners.take();
            Future<?> call = pool.submit(() -> reach(place, jar(place.name(), "LOOP"), runner));
            Await.until("the loop", child::isDone);
            assertThat(call).isNotDone();
            runner.close();
            assertThatThrownBy(call::get).hasCauseInstanceOf(GameFailure.class);
            Await.until("the child's end", () -> !child.join().isAlive());
        }
    }

    private static final class NoConsole implements Console {
        @Override
        public void print(String line) {}

        @Override
        public void warn(String line) {}

        @Override
        public void progress(double fraction) {}

        @Override
        public LineSource open(String file) {
            return () -> null;
        }
    }
}
