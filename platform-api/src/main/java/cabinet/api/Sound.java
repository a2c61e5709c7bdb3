package cabinet.api;

/** A sound from {@link Assets}, played through {@link Effects}. */
public interface Sound {}
