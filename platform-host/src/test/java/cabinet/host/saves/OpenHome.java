package cabinet.host.saves;

import cabinet.host.records.Records;
import cabinet.host.records.Standing;
import cabinet.host.settings.Settings;
import cabinet.runtime.journal.Replay;
import com.google.inject.Injector;
import java.util.concurrent.CompletableFuture;

/** The parts that one Cabinet has for its home. */
public record OpenHome(Injector parts) implements AutoCloseable {
    public Settings settings() {
        return parts.getInstance(Settings.class);
    }

    public Records records() {
        return parts.getInstance(Records.class);
    }

    public UnfinishedRuns unfinished() {
        return parts.getInstance(UnfinishedRuns.class);
    }

    public KeptJars jars() {
        return parts.getInstance(KeptJars.class);
    }

    public void prepare() {
        parts.getInstance(Store.class).prepare();
    }

    public CompletableFuture<Standing> finish(Replay replay) {
        return parts.getInstance(Store.class).finish(replay);
    }

    @Override
    public void close() {
        parts.getInstance(Store.class).close();
    }
}
