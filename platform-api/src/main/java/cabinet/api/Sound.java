package cabinet.api;

/** A sound from {@link Assets}, played through {@link Effects}. */
public interface Sound {
    /** Returns its length at normal pitch. */
    double seconds();
}
