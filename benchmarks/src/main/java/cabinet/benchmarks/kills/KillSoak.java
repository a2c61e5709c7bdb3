package cabinet.benchmarks.kills;

import cabinet.host.files.Disk;
import cabinet.runtime.text.Ids;
import java.util.TreeMap;

import static cabinet.benchmarks.records.MadeUpRuns.GAME;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cabinet.host.files.Home;
import cabinet.host.records.Records;
import cabinet.host.records.RunRecord;
import cabinet.host.saves.Store;
import cabinet.host.saves.StoreModule;
import cabinet.host.saves.UnfinishedRun;
import cabinet.host.saves.UnfinishedRuns;
import cabinet.host.settings.Settings;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.ReplayException;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.inject.Injector;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Kills the host or its child in play, while catching up, at the finish and in a migration, and checks after each kill that
 * nothing is lost beyond the last second of play. The argument is the number of kills: 500 by default.
 */
public final class KillSoak {
private KillSoak() {}

public static void main(String[] arguments) throws Exception {
int kills = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 500;
long seed = new Random().nextLong();
Path folder = Files.createTempDirectory("cabinet-kills");
System.out.println("Seed " + seed + ", in " + folder);
run(kills, new Random(seed), folder).forEach((kind, count) -> System.out.println(kind + ": " + count));
System.out.println(kills + " kills (target 500), nothing lost beyond the last second of play");
Disk.deleteIfPossible(folder);
}

/** Returns how many kills met each moment, and what came of the runs. */
static Map<String, Long> run(int kills, Random random, Path folder) throws Exception {
PlayKills play = new PlayKills(folder.resolve("play"));
MigrationKills migration = new MigrationKills(folder.resolve("migration"));
Map<String, Long> counts = new TreeMap<>();
for (int kill = 0; kill < kills; kill++) {
String kind;
if (kill % 7 == 6) {
kind = migration.kill(random) ? "host, migration" : "host, just after migration";
} else {
boolean ofHost = (kill % 7 + kill / 7) % 2 == 0;
kind = (ofHost ? "host, " : "child, ") + Ids.of(play.kill(ofHost, PlayKills.Moment.values()[kill % 7 % 3], random));
}
counts.merge("Kills of the " + kind.replace('_', ' '), 1L, Long::sum);
}
counts.put("Runs recorded", (long) play.runsRecorded());
counts.put("Most ticks lost", play.mostTicksLost());
return counts;
}

static void require(boolean holds, String otherwise) {
if (!holds) { throw new IllegalStateException(otherwise); }
}
}
