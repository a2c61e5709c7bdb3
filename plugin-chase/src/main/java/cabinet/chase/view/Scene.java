package cabinet.chase.view;

import cabinet.api.Assets;
import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Shape;
import cabinet.api.Sprite;
import cabinet.chase.rules.Angel;
import cabinet.chase.rules.Breed;
import cabinet.chase.rules.Halo;
import cabinet.chase.rules.Kitchen;
import cabinet.chase.rules.Roach;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Draws the kitchen and everyone in it. */
public final class Scene {
    static final int GOLD = 0xFFFFD98A;

    private static final int MAGENTA = 0xFF00FF;
    private static final int AIM = 0xFFD6F27A;
    private static final List<Integer> NYMPH_SHADES = List.of(0xFFFFFFFF, 0xFFFFE8D8, 0xFFF0D0B8, 0xFFE0B0A0);
    private static final int CELL = 128;
    private static final int FRAMES = 4;
    private static final int SPARK_TICKS = 24;

    private record Spark(double x, double y, double size, int born) {}

    private final Angel angel;
    private final Halo halo;
    private final List<Roach> roaches;
    private final Sprite floor;
    private final Sprite glow;
    private final List<Sprite> angelFrames;
    private final Map<Breed, List<Sprite>> roachFrames = new EnumMap<>(Breed.class);
    private final List<Spark> sparks = new ArrayList<>();
    private int ticks;
    private int ticksCaught;

    public Scene(Assets assets, Angel angel, Halo halo, List<Roach> roaches) {
        this.angel = angel;
        this.halo = halo;
        this.roaches = roaches;
        floor = assets.sprite("floor.png");
        angelFrames = row(assets.sprite("angel.png"), 0, CELL, FRAMES + 2);
        glow = angelFrames.get(FRAMES + 1);
        Sprite sheet = assets.sprite("roaches.png", MAGENTA);
        for (Breed breed : Breed.values()) {
            roachFrames.put(breed, row(sheet, breed.ordinal() * CELL, breed == Breed.NYMPH ? CELL / 4 : CELL, FRAMES));
        }
    }

    private static List<Sprite> row(Sprite sheet, int top, int size, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> sheet.region(i * size, top, size, size))
                .toList();
    }

    /** Ages the decorations. That happens here because drawing must change nothing. */
    public void tick() {
        ticks++;
        ticksCaught += angel.caught() ? 1 : 0;
        sparks.removeIf(spark -> ticks - spark.born >= SPARK_TICKS);
    }

    public void spark(Roach at) {
        sparks.add(new Spark(at.body().x(), at.body().y(), at.body().width(), ticks));
    }

    public void draw(Canvas canvas) {
        // Once she is caught nothing moves, so there is no step to blend.
        double blend = angel.caught() ? 1 : canvas.blend();
        double now = ticks + canvas.blend();
        canvas.push();
        if (angel.caught() && !canvas.reducedMotion()) {
            canvas.translate(0, Math.max(0, 20 - ticksCaught) * 0.4 * Math.sin(now * 1.3));
        }
        canvas.sprite(floor, 0, 0, Kitchen.WIDTH, Kitchen.HEIGHT);
        drawAura(canvas, angel.x(blend), angel.y(blend));
        for (Roach roach : roaches) {
            if (roach.breed() == Breed.NYMPH) {
                drawRoach(canvas, roach, blend);
            }
        }
        // The grown ones come after every nymph, so that no brood hides a mother.
        List<Roach> grown =
                roaches.stream().filter(roach -> roach.breed() != Breed.NYMPH).toList();
        grown.forEach(roach -> drawWarning(canvas, roach, blend));
        grown.forEach(roach -> drawRoach(canvas, roach, blend));
        sparks.forEach(spark -> drawSpark(canvas, spark, (now - spark.born) / SPARK_TICKS));
        drawLight(canvas);
        drawAngel(canvas, angel.x(blend), angel.y(blend));
        drawCulprit(canvas);
        canvas.pop();
    }

    private void drawAura(Canvas canvas, double x, double y) {
        double radius = angel.aura().width() / 2;
        int light = angel.caught() ? Colors.BAD : GOLD;
        centered(canvas, glow, x, y, 240, Colors.fade(light, halo.ready() || angel.caught() ? 0.6 : 0.22), 0);
        canvas.ring(x, y, radius, halo.ready() ? 2.5 : 1, Colors.fade(light, halo.ready() ? 0.9 : 0.25));
        for (int pip = 0; pip < halo.pips(); pip++) {
            double angle = 2 * Math.PI * pip / Halo.PIPS;
            canvas.circle(x + (radius - 1) * Math.sin(angle), y - (radius - 1) * Math.cos(angle), 4, light);
        }
    }

    private static void drawWarning(Canvas canvas, Roach roach, double blend) {
        double x = roach.x(blend);
        double y = roach.y(blend);
        double width = roach.body().width();
        if (!roach.hatched()) {
            double left = Math.max(0, -roach.age() - blend) / Roach.HATCH_TICKS;
            canvas.circle(x, y, width * 0.8, 0x80070A14);
            canvas.ring(x, y, width * (0.8 + left), 2.5, Colors.fade(Colors.BAD, 1.2 - left));
        }
        double leap = roach.leapAhead();
        if (leap > 0) {
            double endX = roach.body().x() + roach.headingX() * leap;
            double endY = roach.body().y() + roach.headingY() * leap;
            canvas.line(x, y, endX, endY, width, Colors.fade(AIM, 0.12));
            canvas.line(x, y, endX, endY, 2, Colors.fade(AIM, 0.6));
        }
    }

    private void drawRoach(Canvas canvas, Roach roach, double blend) {
        // Its speed tells a nymph from its siblings, and gives it a shade and a gait of its own.
        int quirk = (int) (roach.speed() * 1000);
        int frame = roach.running() ? (roach.age() + quirk) / 3 % FRAMES : 0;
        double size = roach.body().width() * (roach.breed() == Breed.NYMPH ? 2.8 : 2.3);
        int shade = roach.breed() == Breed.NYMPH ? NYMPH_SHADES.get(quirk % NYMPH_SHADES.size()) : Colors.WHITE;
        int tint = roach.hatched() ? shade : Colors.fade(shade, 0.6 + 0.5 * roach.age() / Roach.HATCH_TICKS);
        Sprite sprite = Objects.requireNonNull(roachFrames.get(roach.breed())).get(frame);
        double angle = Math.atan2(roach.headingY(), roach.headingX());
        centered(canvas, sprite, roach.x(blend), roach.y(blend), size, tint, angle);
    }

    private void drawSpark(Canvas canvas, Spark spark, double age) {
        int color = Colors.fade(GOLD, 1 - age);
        centered(canvas, glow, spark.x, spark.y, spark.size * 2.4, color, 0);
        int motes = canvas.reducedMotion() ? 0 : (int) (spark.size / 4);
        double away = spark.size * (0.4 + 1.2 * age * (2 - age));
        for (int mote = 0; mote < motes; mote++) {
            double angle = spark.x + 2 * Math.PI * mote / motes;
            canvas.circle(spark.x + away * Math.cos(angle), spark.y + away * Math.sin(angle), 3 - 2 * age, color);
        }
    }

    private void drawLight(Canvas canvas) {
        Shape light = halo.light();
        if (light != null) {
            double radius = light.width() / 2 - Halo.GROWTH * (1 - canvas.blend());
            double strength = 3 * (1 - radius / Halo.REACH);
            canvas.circle(light.x(), light.y(), radius, Colors.fade(GOLD, 0.1 * strength));
            canvas.ring(light.x(), light.y(), radius, 14, Colors.fade(GOLD, 0.3 * strength));
            canvas.ring(light.x(), light.y(), radius, 4, Colors.fade(Colors.WHITE, strength));
        }
    }

    private void drawAngel(Canvas canvas, double x, double y) {
        int frame = angel.caught() ? FRAMES : canvas.reducedMotion() ? 1 : ticks / 6 % FRAMES;
        centered(canvas, angelFrames.get(frame), x, y, 72, Colors.WHITE, angel.lean() * 0.25);
    }

    /** Shows what ended the run, on top of the angel, who would hide it. */
    private void drawCulprit(Canvas canvas) {
        Roach culprit = angel.culprit();
        if (culprit != null) {
            drawRoach(canvas, culprit, 1);
            double radius = culprit.body().width() / 2 + 8;
            canvas.ring(culprit.body().x(), culprit.body().y(), radius, 3, Colors.BAD);
        }
    }

    private static void centered(
            Canvas canvas, Sprite sprite, double x, double y, double size, int tint, double angle) {
        canvas.sprite(sprite, x - size / 2, y - size / 2, size, size, tint, angle);
    }
}
