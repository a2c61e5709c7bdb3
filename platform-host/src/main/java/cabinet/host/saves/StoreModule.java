package cabinet.host.saves;

import cabinet.host.files.Disk;
import cabinet.host.files.DiskThread;
import cabinet.host.files.Home;
import cabinet.host.files.ProblemListener;
import cabinet.host.files.Problems;
import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Provides;
import jakarta.inject.Singleton;

/**
 * With bindings for {@link Home} and {@link ProblemListener}, makes all that Cabinet keeps on disk injectable. Of all the
 * parts only the settings touch a file when they are made.
 */
public final class StoreModule extends AbstractModule {
    private final Disk disk;

    public StoreModule() {
        this(new Disk());
    }

    StoreModule(Disk disk) {
        this.disk = disk;
    }

    /** For a program that uses a home without the rest of Cabinet. It must close the {@link Store}. */
    public Injector createInjector(Home home, ProblemListener listener) {
        return Guice.createInjector(this, binder -> {
            binder.bind(Home.class).toInstance(home);
            binder.bind(ProblemListener.class).toInstance(listener);
        });
    }

    @Override
    protected void configure() {
        bind(Disk.class).toInstance(disk);
    }

    /** Saves the settings and the run in progress. Records and jars have threads of their own, so as not to delay that. */
    @Provides
    @Singleton
    static DiskThread fileThread(Problems problems) {
        return new DiskThread("store-files", problems);
    }
}
