package wick;

import cabinet.api.Camera;
import cabinet.api.Collisions;
import cabinet.api.Input;
import cabinet.api.MapObject;
import cabinet.api.Shape;
import cabinet.api.Terrain;
import cabinet.api.TileMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One map, and all that happens in it. */
final class Level {
    static final int COUNT = 6;
    static final int OUT_TICKS = 40;

    private static final double SPRING_SPEED = 7.1;

    /** How far the camera looks ahead of the hero. */
    private static final double LEAD = 28;

    final int number;
    final TileMap map;
    final Camera camera;
    final Puffs puffs = new Puffs();
    final Hero hero;
    final List<Beetle> beetles = new ArrayList<>();
    final List<Shuttle> lifts = new ArrayList<>();
    final List<Shuttle> drips = new ArrayList<>();
    final List<Shape> embers;
    final List<Shape> springs;
    final List<MapObject> lanterns;
    final BitSet taken = new BitSet();
    long ticks;
    int falls;

    /** The one at which the hero comes back, or -1 for the start. */
    int lantern = -1;

    // Each is -1 until it happens.
    int ticksOut = -1;
    int ticksSinceLit = -1;

    // For the picture.
    int lastSpring = -1;
    long sprungAt;

    @Nullable
    MapObject sign;

    double cameraStepX;
    double cameraStepY;

    private final Sounds sounds;
    private final Terrain ground;
    private final Terrain hazards;
    private double floorSeen;
    private long lastEmberAt;
    private int embersInARow;

    Level(int number, TileMap map, Sounds sounds) {
        this.number = number;
        this.map = map;
        this.sounds = sounds;
        camera = new Camera(Picture.WIDTH, Picture.HEIGHT).keepInside(0, 0, map.width(), map.height());
        hero = new Hero(sounds, puffs);
        hazards = new Terrain(map.layer("hazards"));
        // The map's sides are walls, of twice its height.
        ground = new Terrain(map.layer("ground"))
                .add(Shape.box(-8, 0, 16, 2 * map.height()))
                .add(Shape.box(map.width() + 8, 0, 16, 2 * map.height()));
        map.objects("lift").forEach(path -> lifts.add(new Shuttle(path, Shape.box(0, 0, 48, 8), 4, 0.8)));
        map.objects("drip").forEach(path -> drips.add(new Shuttle(path, Shape.circle(0, 0, 4.5), 0, 0.8)));
        lifts.forEach(lift -> ground.addPlatform(lift.body));
        embers = map.objects("ember").stream()
                .map(ember -> Shape.circle(ember.x() + 4, ember.y() + 4, 7))
                .toList();
        springs = map.objects("spring").stream().map(MapObject::shape).toList();
        lanterns = map.objects("lantern");
        restore(-1, "");
    }

    /** @param embersTaken as {@link #takenEmbers} gave it */
    void restore(int lanternLit, String embersTaken) {
        lantern = Math.min(lanternLit, lanterns.size() - 1);
        for (int i = 0; i < embersTaken.length(); i++) {
            taken.set(i, embersTaken.charAt(i) == '1');
        }
        comeBack();
        camera.moveTo(hero.body.x() + LEAD, floorSeen - 24);
    }

    String takenEmbers() {
        return IntStream.range(0, embers.size())
                .mapToObj(i -> taken.get(i) ? "1" : "0")
                .collect(Collectors.joining());
    }

    int embersTaken() {
        return taken.cardinality();
    }

    private void comeBack() {
        hero.placeOn(lantern < 0 ? map.object("start") : lanterns.get(lantern));
        floorSeen = hero.feet();
        ticksOut = -1;
        beetles.clear();
        map.objects("beetle").forEach(start -> beetles.add(new Beetle(start)));
    }

    void update(Input input) {
        puffs.age(++ticks);
        lifts.forEach(lift -> lift.moveTo((double) ticks));
        drips.forEach(drip -> drip.moveTo((double) ticks));
        if (ticksSinceLit >= 0) {
            ticksSinceLit++;
            hero.coast();
        } else if (ticksOut < 0) {
            hero.steer(input);
        } else if (++ticksOut == OUT_TICKS) {
            comeBack();
            puffs.add("spark", hero.body.x(), hero.body.y());
        }
    }

    void collide(Collisions collisions) {
        beetles.forEach(beetle -> beetle.move(collisions, ground));
        cameraStepX = 0;
        cameraStepY = 0;
        if (ticksOut >= 0) {
            return;
        }
        double feetBefore = hero.feet();
        boolean falling = hero.speedY > 0 && !hero.standing;
        hero.move(collisions, ground);
        followHero();
        if (ticksSinceLit < 0) {
            collect(collisions);
            bounce(collisions, falling);
            if (meetsBeetle(collisions, falling, feetBefore) || isHurt(collisions)) {
                ticksOut = 0;
                falls++;
                sounds.goOut();
            }
        }
    }

    /** The camera keeps to the height of the last floor, so that it does not bob with every jump. */
    private void followHero() {
        floorSeen = hero.standing ? hero.feet() : Math.max(hero.feet(), Math.min(floorSeen, hero.feet() + 56));
        double x = camera.x();
        double y = camera.y();
        camera.follow(hero.body.x() + (hero.facesLeft ? -LEAD : LEAD) / 2 + hero.speedX * LEAD, floorSeen - 24, 0.07);
        cameraStepX = camera.x() - x;
        cameraStepY = camera.y() - y;
    }

    private void collect(Collisions collisions) {
        for (int i = taken.nextClearBit(0); i < embers.size(); i = taken.nextClearBit(i + 1)) {
            if (collisions.overlap(hero.body, embers.get(i))) {
                taken.set(i);
                embersInARow = ticks - lastEmberAt < 60 ? embersInARow + 1 : 0;
                lastEmberAt = ticks;
                sounds.ember(embersInARow);
                puffs.add("spark", embers.get(i).x(), embers.get(i).y());
            }
        }
        for (int i = 0; i < lanterns.size(); i++) {
            Shape post = lanterns.get(i).shape();
            // Jumping over a lantern lights it too.
            if (i != lantern && collisions.overlap(hero.body, Shape.box(post.x(), post.y() - 16, post.width(), 56))) {
                lantern = i;
                sounds.play(sounds.lantern);
                puffs.add("spark", post.x(), post.top() + 8);
            }
        }
        sign = map.objects("sign").stream()
                .filter(each -> collisions.overlap(hero.body, Shape.circle(each.x() + 8, each.y(), 36)))
                .min(Comparator.comparingDouble(each -> Math.abs(each.x() + 8 - hero.body.x())))
                .orElse(null);
        if (collisions.overlap(hero.body, map.object("beacon").shape())) {
            ticksSinceLit = 0;
            sign = null;
            sounds.play(sounds.beacon);
        }
    }

    private void bounce(Collisions collisions, boolean falling) {
        for (int i = 0; i < springs.size(); i++) {
            if (collisions.overlap(hero.body, springs.get(i)) && falling) {
                hero.body.moveBy(0, springs.get(i).top() - hero.feet());
                hero.launch(SPRING_SPEED, true);
                lastSpring = i;
                sprungAt = ticks;
                sounds.play(sounds.spring);
            }
        }
    }

    /** Returns whether a beetle got the better of the hero. */
    private boolean meetsBeetle(Collisions collisions, boolean falling, double feetBefore) {
        for (Beetle beetle : beetles) {
            if (beetle.ticksSquashed < 0 && collisions.overlap(hero.body, beetle.body)) {
                if (!falling || feetBefore > beetle.body.y() + 2) {
                    return true;
                }
                beetle.ticksSquashed = 0;
                hero.launch(Hero.JUMP_SPEED * 1.1, false);
                sounds.play(sounds.stamp);
                puffs.add("dust", beetle.body.x(), hero.feet());
            }
        }
        return false;
    }

    private boolean isHurt(Collisions collisions) {
        return hero.body.top() > map.height()
                || collisions.overlap(Shape.box(hero.body.x(), hero.body.y(), 4, hero.body.height()), hazards)
                || drips.stream().anyMatch(drip -> collisions.overlap(hero.body, drip.body));
    }
}
