package wick;

import cabinet.api.Animation;
import cabinet.api.Assets;
import cabinet.api.Blend;
import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Font;
import cabinet.api.Shape;
import cabinet.api.Sprite;
import cabinet.api.TextStyle;

/** Draws a level. It changes nothing. */
final class Picture {
    static final int WIDTH = 320;
    static final int HEIGHT = 180;

    private static final String LETTERS = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"
            + "abcdefghijklmnopqrstuvwxyz{|}~ÄÖÜäöüßéèêàçñ…←→↑↓×·";
    private static final int NIGHT = 0xFF0B0A18;
    private static final int CREAM = 0xFFFFF2D6;
    private static final int FIRELIGHT = 0xFFFFD9A0;
    private static final int WATERLIGHT = 0xFF5090D0;

    private final Assets assets;
    private final TextStyle style;
    private final TextStyle banner;

    Picture(Assets assets) {
        this.assets = assets;
        Font font = assets.font("font.png", 8, 10, LETTERS);
        style = TextStyle.of(10).font(font);
        banner = TextStyle.of(20).font(font).centered().wrap(300, 2);
    }

    void draw(Canvas canvas, Level level) {
        // A fast display shows moments between two ticks.
        double tick = level.ticks - 1 + canvas.blend();
        double seconds = tick / 60;
        canvas.push();
        look(canvas, level);
        canvas.tiles(level.map.layer("behind"));
        drawFixtures(canvas, level, seconds);
        level.lifts.forEach(lift -> centred(canvas, assets.sprite("sprites/lift.png"), lift.x(tick), lift.y(tick)));
        canvas.tiles(level.map.layer("ground"));
        drawCreatures(canvas, level, seconds);
        canvas.tiles(level.map.layer("hazards"));
        drawLight(canvas, level, seconds);
        canvas.pop();
        if (level.sign != null) {
            drawSign(canvas, level.sign.properties().text("text", ""));
        }
        if (level.ticks < 120) {
            canvas.push();
            canvas.fade((120 - level.ticks) / 20.0);
            drawBanner(canvas, level.number + " · " + level.map.properties().text("title", ""));
            canvas.pop();
        }
    }

    private static void look(Canvas canvas, Level level) {
        boolean shaking = level.ticksOut >= 0 && level.ticksOut < 10 && !canvas.reducedMotion();
        double behind = 1 - canvas.blend();
        canvas.camera(level.camera.x() - level.cameraStepX * behind, level.camera.y() - level.cameraStepY * behind, 1);
        canvas.translate(0, shaking ? (level.ticksOut % 4 - 1.5) * 0.6 : 0);
    }

    private Sprite frame(String sheet, String tag, double seconds) {
        return assets.animation("sprites/" + sheet + ".json", tag).at(seconds);
    }

    private static void standing(Canvas canvas, Sprite sprite, Shape on) {
        canvas.sprite(sprite, on.x() - sprite.width() / 2.0, on.top() + on.height() - sprite.height());
    }

    private static void centred(Canvas canvas, Sprite sprite, double x, double y) {
        canvas.sprite(sprite, x - sprite.width() / 2.0, y - sprite.height() / 2.0);
    }

    private void drawFixtures(Canvas canvas, Level level, double seconds) {
        level.map.objects("sign").forEach(sign -> standing(canvas, frame("sign", "still", 0), sign.shape()));
        for (int i = 0; i < level.lanterns.size(); i++) {
            standing(
                    canvas,
                    frame("lantern", i == level.lantern ? "lit" : "dark", seconds),
                    level.lanterns.get(i).shape());
        }
        standing(
                canvas,
                frame("beacon", level.ticksSinceLit < 0 ? "dark" : "lit", seconds),
                level.map.object("beacon").shape());
        for (int i = 0; i < level.springs.size(); i++) {
            double age = (level.ticks - level.sprungAt) / 60.0;
            boolean bouncing = i == level.lastSpring
                    && age < assets.animation("sprites/spring.json", "bounce").seconds();
            standing(canvas, frame("spring", bouncing ? "bounce" : "rest", age), level.springs.get(i));
        }
    }

    private void drawCreatures(Canvas canvas, Level level, double seconds) {
        for (int i = level.taken.nextClearBit(0); i < level.embers.size(); i = level.taken.nextClearBit(i + 1)) {
            Shape ember = level.embers.get(i);
            centred(
                    canvas,
                    frame("ember", "spin", seconds + i * 0.1),
                    ember.x(),
                    ember.y() + Math.sin(3 * seconds + i));
        }
        for (Beetle beetle : level.beetles) {
            Sprite sprite = frame("beetle", beetle.ticksSquashed < 0 ? "walk" : "squashed", seconds);
            if (beetle.ticksSquashed < 30) {
                standing(canvas, beetle.direction < 0 ? sprite.flippedX() : sprite, beetle.body);
            }
        }
        level.drips.forEach(
                drip -> centred(canvas, frame("drip", "fly", seconds), drip.x(seconds * 60), drip.y(seconds * 60)));
        drawHero(canvas, level, seconds);
        for (Puffs.Puff puff : level.puffs.alive) {
            Animation animation = assets.animation("sprites/puff.json", puff.kind());
            double age = (level.ticks - puff.tick()) / 60.0;
            if (age < animation.seconds()) {
                centred(
                        canvas,
                        animation.at(age),
                        puff.x(),
                        puff.y() - (puff.kind().equals("dust") ? 8 : 0));
            }
        }
    }

    private void drawHero(Canvas canvas, Level level, double seconds) {
        Hero hero = level.hero;
        String pose = !hero.standing
                ? (hero.speedY < 0 ? "jump" : "fall")
                : level.ticksSinceLit >= 0 ? "cheer" : Math.abs(hero.speedX) > 0.2 ? "run" : "idle";
        double outSeconds = Math.min(
                level.ticksOut / 60.0,
                assets.animation("sprites/hero.json", "out").seconds() - 0.01);
        Sprite sprite = level.ticksOut >= 0 ? frame("hero", "out", outSeconds) : frame("hero", pose, seconds);
        double squash = canvas.reducedMotion() || level.ticksOut >= 0 ? 0 : hero.squash * 0.22;
        canvas.push();
        double behind = level.ticksOut >= 0 ? 0 : 1 - canvas.blend();
        canvas.translate(hero.body.x() - hero.stepX * behind, hero.feet() - hero.stepY * behind);
        canvas.scale(1 + squash, 1 - squash);
        canvas.sprite(hero.facesLeft ? sprite.flippedX() : sprite, -sprite.width() / 2.0, -sprite.height());
        canvas.pop();
    }

    /** Lights are added up on a dark layer, and the picture is multiplied by that. */
    private void drawLight(Canvas canvas, Level level, double seconds) {
        int darkness = level.map.properties().color("darkness", Colors.WHITE);
        if (darkness == Colors.WHITE) {
            return;
        }
        double flicker = canvas.reducedMotion() ? 1 : 1 + 0.02 * Math.sin(9 * seconds) + 0.015 * Math.sin(14 * seconds);
        canvas.blendMode(Blend.MULTIPLY);
        canvas.pushLayer();
        canvas.rect(
                0,
                -8,
                level.map.width(),
                level.map.height() + 16,
                Colors.mix(darkness, Colors.WHITE, level.ticksSinceLit / 60.0));
        canvas.blendMode(Blend.ADD);
        glow(
                canvas,
                level.hero.body,
                110 * flicker * (1 - Math.max(0, level.ticksOut) / (double) Level.OUT_TICKS),
                FIRELIGHT);
        glow(canvas, level.hero.body, level.ticksOut < 0 ? 56 : 24, FIRELIGHT);
        for (int i = level.taken.nextClearBit(0); i < level.embers.size(); i = level.taken.nextClearBit(i + 1)) {
            glow(canvas, level.embers.get(i), 34, FIRELIGHT);
        }
        for (int i = 0; i < level.lanterns.size(); i++) {
            glow(canvas, level.lanterns.get(i).shape(), i == level.lantern ? 72 * flicker : 24, FIRELIGHT);
        }
        level.lifts.forEach(lift -> glow(canvas, lift.body, 40, FIRELIGHT));
        level.drips.forEach(drip -> glow(canvas, drip.body, 32, WATERLIGHT));
        glow(canvas, level.map.object("beacon").shape(), 56, WATERLIGHT);
        canvas.pop();
    }

    private void glow(Canvas canvas, Shape source, double radius, int color) {
        canvas.sprite(
                assets.sprite("sprites/light.png"),
                source.x() - radius,
                source.y() - radius,
                2 * radius,
                2 * radius,
                color,
                0);
    }

    private void drawSign(Canvas canvas, String written) {
        String text = written.replace("{left}", canvas.keyLabel(Move.LEFT))
                .replace("{right}", canvas.keyLabel(Move.RIGHT))
                .replace("{jump}", canvas.keyLabel(Move.JUMP))
                .replace("{down}", canvas.keyLabel(Move.DROP));
        TextStyle wrapped = style.centered().wrap(280, 3);
        double width = 2 * Math.ceil(canvas.width(text, wrapped) / 2) + 16;
        double height = canvas.height(text, wrapped) + 8;
        canvas.rect((WIDTH - width) / 2, 24, width, height, Colors.fade(NIGHT, 0.8));
        canvas.outline((WIDTH - width) / 2, 24, width, height, 0, 1, Colors.fade(CREAM, 0.5));
        canvas.text(text, WIDTH / 2.0, 33, wrapped, CREAM);
    }

    void drawStatus(Canvas canvas, Level level, String right) {
        canvas.sprite(frame("ember", "spin", 0), 6, 6);
        shadowed(canvas, level.embersTaken() + "/" + level.embers.size(), 17, 10, style);
        shadowed(canvas, right, WIDTH - 6, 10, style.right().evenDigits());
    }

    void drawBanner(Canvas canvas, String text) {
        shadowed(canvas, text, WIDTH / 2.0, 64, banner);
    }

    void drawCurtain(Canvas canvas, double opacity) {
        if (opacity > 0) {
            canvas.rect(0, 0, WIDTH, HEIGHT, Colors.fade(NIGHT, opacity));
        }
    }

    private static void shadowed(Canvas canvas, String text, double x, double y, TextStyle style) {
        canvas.text(text, x + 1, y + 1, style, NIGHT);
        canvas.text(text, x, y, style, CREAM);
    }
}
