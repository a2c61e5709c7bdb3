package cabinet.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Outcome;
import cabinet.host.app.Main;
import cabinet.host.files.Home;
import cabinet.host.saves.Runs;
import cabinet.host.saves.Store;
import cabinet.host.saves.StoreModule;
import com.google.inject.Injector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoresCommandTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    private Path home;

    @TempDir
    private Path noPlugins;

    private Path firstReplay;

    @BeforeEach
    void finishTwoRuns() {
        Injector parts = new StoreModule().createInjector(Home.under(home), Assertions::fail);
        try (Store store = parts.getInstance(Store.class)) {
            firstReplay = store.finish(Runs.replay(Runs.header(1, "sprint", 0, ""), Outcome.WON, 48_217, 0, false))
                    .join()
                    .replay();
            store.finish(Runs.replay(Runs.header(2, "stages", 3, ""), Outcome.LOST, 12, 0, true))
                    .join();
        }
    }

    @Test
    void printsATableThoughThePluginIsGone() {
        assertThat(scores("Blocks")).isZero();

        assertThat(out.toString(UTF_8).lines())
                .satisfiesExactly(
                        titles -> assertThat(titles).startsWith("Date"),
                        first -> assertThat(first).contains("sprint", "won", "0:48.217"),
                        second -> assertThat(second).contains("stages", "lost", "yes"));
        assertThat(err.size()).isZero();
    }

    @Test
    void printsJsonWithTheAbsolutePathOfEachReplay() {
        assertThat(scores("blocks", "--json")).isZero();

        assertThat(firstReplay).isAbsolute().exists();
        assertThat(out.toString(UTF_8))
                .startsWith("""
                        [{"mode":"sprint","stage":0,"outcome":"won","score":48217,"ticks":90,\
                        "date":"2026-01-01T00:00:01Z","assisted":false,"replay":\"""" + firstReplay.toString().replace("\\", "\\\\"))
                .endsWith("}]\n");
    }

    @Test
    void printsCsv() {
        assertThat(scores("blocks", "--csv")).isZero();

        assertThat(out.toString(UTF_8).lines()).hasSize(3).last().asString().startsWith("stages,3,lost,12,90,");
    }

    @Test
    void aDamagedDatabaseIsRebuiltAndOnlyStandardErrorSaysSo() throws IOException {
        Files.writeString(Home.under(home).database(), "not a database".repeat(100));

        assertThat(scores("blocks", "--csv")).isZero();

        assertThat(out.toString(UTF_8).lines()).hasSize(3);
        assertThat(err.toString(UTF_8)).contains("damaged");
    }

    @Test
    void anUnknownGameListsThoseWithRecords() {
        assertThat(scores("block", "--json")).isEqualTo(Subcommand.MISUSED);

        assertThat(out.size()).isZero();
        assertThat(err.toString(UTF_8)).contains("Unknown game 'block'", "records of: blocks.");
    }

    @Test
    void twoFormatsAreRefused() {
        assertThat(scores("blocks", "--json", "--csv")).isEqualTo(Subcommand.MISUSED);

        assertThat(out.size()).isZero();
    }

    private int scores(String... arguments) {
        Stream<String> start =
                Stream.of("scores", "--in-process", "--home", home.toString(), "--plugins", noPlugins.toString());
        return Main.run(
                new Streams(InputStream.nullInputStream(), out, err),
                Stream.concat(start, Stream.of(arguments)).toArray(String[]::new));
    }
}
