package wick;

import cabinet.api.Collisions;
import cabinet.api.Contacts;
import cabinet.api.Input;
import cabinet.api.MapObject;
import cabinet.api.Shape;
import cabinet.api.Terrain;

/** The candle. Speeds are in pixels a tick. */
final class Hero {
    static final double JUMP_SPEED = 5;

    private static final double RUN_SPEED = 1.65;
    private static final double GROUND_GRIP = 0.24;
    private static final double AIR_GRIP = 0.16;
    private static final double GRAVITY = 0.24;
    private static final double FASTEST_FALL = 4.6;

    /** A jump pressed this long before landing still happens. */
    private static final int BUFFER_TICKS = 7;

    /** A jump pressed this long after leaving a ledge still happens. */
    private static final int GRACE_TICKS = 6;

    /** A head that clips a corner by this many pixels is moved past it. */
    private static final int CORNER_PIXELS = 4;

    final Shape body = Shape.box(0, 0, 10, 14);
    double speedX;
    double speedY;
    boolean standing;
    boolean facesLeft;

    /** Above 0 it is squashed by a landing, and below 0 stretched by a jump. Only the picture reads it. */
    double squash;

    // How far it moved in the last tick, for drawing between two ticks.
    double stepX;
    double stepY;

    private final Sounds sounds;
    private final Puffs puffs;
    private int buffered;
    private int grace;
    private boolean holdingJump;
    private boolean thrown;
    private boolean dropping;

    Hero(Sounds sounds, Puffs puffs) {
        this.sounds = sounds;
        this.puffs = puffs;
    }

    double feet() {
        return body.top() + body.height();
    }

    void placeOn(MapObject spot) {
        body.moveTo(spot.x() + spot.width() / 2, spot.y() + spot.height() - body.height() / 2);
        speedX = 0;
        speedY = 0;
        buffered = 0;
    }

    void steer(Input input) {
        double push = input.axis(Move.LEFT, Move.RIGHT);
        accelerate(push);
        facesLeft = push == 0 ? facesLeft : push < 0;
        holdingJump = input.held(Move.JUMP);
        dropping = input.held(Move.DROP);
        buffered = input.pressed(Move.JUMP) ? BUFFER_TICKS : buffered - 1;
        grace = standing ? GRACE_TICKS : grace - 1;
        if (buffered > 0 && grace > 0) {
            launch(JUMP_SPEED, false);
            sounds.play(sounds.jump);
            puffs.add("dust", body.x(), feet());
        }
    }

    /** Lets it come to rest, when the level is over. */
    void coast() {
        accelerate(0);
        holdingJump = false;
        dropping = false;
    }

    private void accelerate(double push) {
        double grip = standing ? GROUND_GRIP : AIR_GRIP;
        speedX += Math.max(-grip, Math.min(grip, push * RUN_SPEED - speedX));
    }

    /** @param full whether it rises all the way even if the jump key is let go */
    void launch(double speed, boolean full) {
        speedY = -speed;
        thrown = full;
        standing = false;
        buffered = 0;
        grace = 0;
        squash = -1;
    }

    void move(Collisions collisions, Terrain ground) {
        if (dropping && standing && collisions.drop(body, ground)) {
            grace = 0;
        }
        double x = body.x();
        double y = body.y();
        Contacts contacts = collisions.walk(body, speedX, speedY, ground);
        stepX = body.x() - x;
        stepY = body.y() - y;
        if (contacts.left() || contacts.right()) {
            speedX = 0;
        }
        if (contacts.floor() && speedY > 2.5) {
            squash = 1;
            sounds.play(sounds.land);
            puffs.add("dust", body.x(), feet());
        }
        if (contacts.floor() || (contacts.ceiling() && !slipPastCorner(collisions, ground))) {
            speedY = 0;
        }
        standing = contacts.floor();
        speedY = Math.min(FASTEST_FALL, speedY + GRAVITY * weight());
        squash *= 0.82;
    }

    /** Letting go cuts a jump short, holding on lets it hang at the top, and falling is quicker than rising. */
    private double weight() {
        if (speedY < 0 && !holdingJump && !thrown) {
            return 2.8;
        }
        return Math.abs(speedY) < 0.8 && holdingJump ? 0.6 : speedY > 0 ? 1.3 : 1;
    }

    private boolean slipPastCorner(Collisions collisions, Terrain ground) {
        for (int shift : new int[] {-CORNER_PIXELS / 2, CORNER_PIXELS / 2, -CORNER_PIXELS, CORNER_PIXELS}) {
            if (!collisions.overlap(Shape.box(body.x() + shift, body.y() - 1, body.width(), body.height()), ground)) {
                body.moveBy(shift, 0);
                return true;
            }
        }
        return false;
    }
}
