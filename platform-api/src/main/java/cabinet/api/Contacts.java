package cabinet.api;

/** What stopped a body in one call of {@link Collisions#walk} or {@link Collisions#move}. */
public interface Contacts {
    /** Returns whether something below stopped it. After a walk, this is whether it stands. */
    boolean floor();

    /** Returns whether something above stopped it. */
    boolean ceiling();

    /** Returns whether something on its left stopped it. */
    boolean left();

    /** Returns whether something on its right stopped it. */
    boolean right();

    /** Returns whether it was inside something solid, with no free place within half its own size. */
    boolean crushed();
}
