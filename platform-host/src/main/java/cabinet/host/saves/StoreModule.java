package cabinet.host.saves;

import cabinet.host.files.Home;
import cabinet.host.files.ProblemListener;
import cabinet.host.records.Records;
import cabinet.host.settings.Settings;
import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import jakarta.inject.Singleton;

/** Binds all that Cabinet keeps on disk. It needs bindings for {@link Home} and {@link ProblemListener}. */
public final class StoreModule extends AbstractModule {
    @Provides
    @Singleton
    static Store store(Home home, ProblemListener listener) {
        return new Store(home, listener);
    }

    @Provides
    static Settings settings(Store store) {
        return store.settings();
    }

    @Provides
    static Records records(Store store) {
        return store.records();
    }

    @Provides
    static UnfinishedRuns unfinishedRuns(Store store) {
        return store.unfinished();
    }

    @Provides
    static KeptJars keptJars(Store store) {
        return store.jars();
    }
}
