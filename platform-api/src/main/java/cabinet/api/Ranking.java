package cabinet.api;

/** What a mode's score means, and which of two is better. */
public enum Ranking {
    /** The higher {@link Effects#score} is better. */
    POINTS,
    /** The lower {@link Effects#score} is better, and only won runs count. */
    FEWEST_MOVES,
    /** The score is the clock in milliseconds. Lower is better, and only won runs count. */
    SHORTEST_TIME,
    /** The score is the clock in milliseconds. Higher is better. */
    LONGEST_TIME,
    /** Won runs are counted. */
    WINS,
    /** Runs are kept but not compared. */
    UNRANKED
}
