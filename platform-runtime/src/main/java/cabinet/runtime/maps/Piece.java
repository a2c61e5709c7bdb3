package cabinet.runtime.maps;

import cabinet.api.Polygon;

/** A convex part of what makes a tile or an object solid. */
public record Piece(Polygon polygon, boolean oneWay) {}
