package cabinet.tetris.rules;

/** A piece at rest or in flight, by the bottom left corner of its box. */
public record Placement(Piece piece, int orientation, int x, int y) {}
