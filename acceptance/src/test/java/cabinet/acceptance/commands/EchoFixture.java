package cabinet.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.acceptance.jars.PluginJar;
import cabinet.acceptance.jars.Shell;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A plugin whose fact {@code log} holds every event that reached it. Its commands run in process, to save time. */
abstract class EchoFixture {
    Path folder;
    Shell shell;

    static PluginJar echo() {
        return PluginJar.game("echo")
                .title("Echo")
                .members("""
                        static final Option<Integer> SIZE = Option.range("size", "Size", 1, 9, 4);
                        static final Option<Boolean> FAST = Option.toggle("fast", "Fast", false);
                        String log = "";
                        """)
                .describe("""
                        listing.option(SIZE).require(setup -> setup.get(SIZE) != 7, "Seven is unlucky.");
                        listing.mode("solo", "Solo", "");
                        listing.mode("duel", "Duel", "").seats(2).option(FAST);
                        listing.mode("race", "Race", "").ranking(Ranking.SHORTEST_TIME);
                        listing.mode("tour", "Tour", "").stages(5);
                        listing.tool("say", "Prints its arguments", terminal -> {
                            terminal.print(String.join("|", terminal.arguments()));
                            terminal.warn("said");
                            return terminal.arguments().size();
                        });
                        listing.tool("cat", "Prints a file", terminal -> {
                            terminal.lines(terminal.arguments().get(0)).forEach(terminal::print);
                            return 0;
                        });
                        """)
                .constructor("roll = setup.dice(\"roll\").below(1_000_000);")
                .members("long roll;")
                .update("""
                        for (Event event : input.events()) {
                            log += input.tick() + ":" + switch (event.kind()) {
                                case POINT -> "at " + event.x() + " " + event.y();
                                case PASTE -> "<" + event.text() + ">";
                                case AXIS -> "axis " + input.seat(event.seat()).amount(event.action());
                                default -> (event.kind() == Event.Kind.PRESS ? "+" : "-")
                                        + (event.action() instanceof Click ? "CLICK_" : "")
                                        + event.action() + event.seat();
                            } + " ";
                            if (event.isPress(Move.RIGHT)) { effects.undoPoint(); effects.startClock(); }
                            if (event.text().equals("help")) effects.tell("No help here.");
                        }
                        """)
                .report("""
                        facts.put("log", log.strip()).put("roll", roll).put("stage", setup.stage());
                        facts.put("size", setup.get(SIZE)).put("fast", setup.get(FAST));
                        """);
    }

    @BeforeEach
    void install(@TempDir Path scratch) {
        folder = scratch;
        shell = Shell.in(scratch);
        echo().writeTo(shell.plugins().resolve("echo.jar"));
    }

    Shell.Result cabinet(Object... arguments) {
        return feed("", arguments);
    }

    Shell.Result feed(String input, Object... arguments) {
        return shell.feed(
                input,
                Stream.concat(Stream.of("--in-process"), Stream.of(arguments)).toArray());
    }

    /** Plays a script whose lines are joined by semicolons. */
    Shell.Result play(String script, Object... options) {
        return feed(
                script.replace(';', '\n'),
                Stream.concat(Stream.of("run", "echo", "--script", "-"), Stream.of(options))
                        .toArray());
    }

    static void assertRefused(Shell.Result result, int status, String... words) {
        assertThat(result.err()).contains(words).doesNotContain("Exception", "    at ", "\tat ");
        assertThat(result.out()).isEmpty();
        assertThat(result.status()).isEqualTo(status);
    }
}
