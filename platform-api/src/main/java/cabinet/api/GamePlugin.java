package cabinet.api;

import org.pf4j.ExtensionPoint;

/** The entry point of a plugin jar. Mark the class with {@code @Extension} and give it a no-argument constructor. */
public interface GamePlugin extends ExtensionPoint {
    /** Lists the plugin's games. The host caches the result, so it must be the same on every call. */
    void describe(Catalog catalog);
}
