package wick;

/** What the player can do. */
enum Move {
    LEFT,
    RIGHT,
    JUMP,
    DROP
}
