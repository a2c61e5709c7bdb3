package cabinet.api;

/** Where a plugin lists its games. Ids of every kind match {@code [a-z0-9_-]{1,64}}. */
public interface Catalog {
    /** Lists a game, and returns the listing on which to declare the rest. */
    Listing add(String id, String title, Class<? extends Game> game);
}
