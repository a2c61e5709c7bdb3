package cabinet.chase.rules;

/** The kinds of roach. Each does one thing that a player can learn to read. */
public enum Breed {
    /** Runs straight, and bounces off the walls. */
    RUNNER(15, 2.7, 0),
    /** Follows the angel, but takes wide turns. */
    HUNTER(16, 2.2, 0.028),
    /** Sits and takes aim, shows its line, then leaps along it. */
    POUNCER(14, 9, 0.3),
    /** Throngs around its mother. */
    NYMPH(3, 3.6, 0.09);

    final double radius;
    final double speed;
    /** The most that it turns in a tick, in radians, nearly. */
    final double agility;

    Breed(double radius, double speed, double agility) {
        this.radius = radius;
        this.speed = speed;
        this.agility = agility;
    }
}
