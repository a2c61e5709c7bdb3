package wick;

import cabinet.api.Collisions;
import cabinet.api.Contacts;
import cabinet.api.MapObject;
import cabinet.api.Shape;
import cabinet.api.Terrain;

/** Walks to and fro, turning at walls and ledges, until it is stamped on. */
final class Beetle {
    private static final double SPEED = 0.45;

    final Shape body;
    int direction = -1;

    /** -1 while it lives. */
    int ticksSquashed = -1;

    Beetle(MapObject start) {
        body = start.shape();
    }

    void move(Collisions collisions, Terrain ground) {
        if (ticksSquashed >= 0) {
            ticksSquashed++;
            return;
        }
        Contacts contacts = collisions.walk(body, direction * SPEED, 2, ground);
        double nose = body.x() + direction * body.width() / 2;
        boolean atLedge = contacts.floor() && collisions.ray(nose, body.y(), 0, body.height() * 1.5, ground) == null;
        if (atLedge || (direction < 0 ? contacts.left() : contacts.right())) {
            direction = -direction;
        }
    }
}
