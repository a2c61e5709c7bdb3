package cabinet.benchmarks.kills;

import cabinet.host.files.Disk;
import cabinet.runtime.text.Ids;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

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
    private static Map<String, Long> run(int kills, Random random, Path folder) throws Exception {
        PlayKills play = new PlayKills(folder.resolve("play"));
        MigrationKills migration = new MigrationKills(folder.resolve("migration"));
        Map<String, Long> counts = new TreeMap<>();
        for (int kill = 0; kill < kills; kill++) {
            String kind;
            if (kill % 7 == 6) {
                kind = migration.kill(random) ? "host, migration" : "host, just after migration";
            } else {
                boolean ofHost = (kill % 7 + kill / 7) % 2 == 0;
                kind = (ofHost ? "host, " : "child, ")
                        + Ids.of(play.kill(ofHost, PlayKills.Moment.values()[kill % 7 % 3], random));
            }
            counts.merge("Kills of the " + kind.replace('_', ' '), 1L, Long::sum);
        }
        counts.put("Runs recorded", (long) play.runsRecorded());
        counts.put("Most ticks lost", play.mostTicksLost());
        return counts;
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
