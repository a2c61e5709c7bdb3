package wick;

import cabinet.api.Assets;
import cabinet.api.Canvas;
import cabinet.api.Collisions;
import cabinet.api.Effects;
import cabinet.api.Event;
import cabinet.api.Facts;
import cabinet.api.Game;
import cabinet.api.Input;
import cabinet.api.Outcome;
import cabinet.api.Setup;
import cabinet.api.Times;
import jakarta.inject.Inject;

/** One run: a time trial of one level, or a journey from wherever its slot was saved. */
public final class Wick implements Game {
    private static final int CHEER_TICKS = 150;
    private static final int LONGEST_NAME = 12;

    private final Effects effects;
    private final Assets assets;
    private final Sounds sounds;
    private final Picture picture;
    private final boolean journey;
    private Level level;
    private String name;
    private int earlierEmbers;
    private int earlierFalls;
    private boolean naming;
    private boolean cameFromLevel;

    @Inject
    Wick(Setup setup, Effects effects, Assets assets) {
        this.effects = effects;
        this.assets = assets;
        sounds = new Sounds(assets, effects);
        picture = new Picture(assets);
        journey = setup.stage() == 0;
        name = setup.saved("name");
        earlierEmbers = number(setup, "embers", 0);
        earlierFalls = number(setup, "falls", 0);
        level = enter(journey ? number(setup, "level", 1) : setup.stage());
        level.restore(number(setup, "lantern", -1), setup.saved("taken"));
        naming = journey && name.isEmpty();
        if (naming) {
            effects.prompt("name", "What is your candle called?", "Wick", LONGEST_NAME);
        }
    }

    private static int number(Setup setup, String key, int otherwise) {
        return setup.saved(key).isEmpty() ? otherwise : Integer.parseInt(setup.saved(key));
    }

    private Level enter(int number) {
        Level next = new Level(number, assets.tiles("levels/" + number + ".tmx"), sounds);
        effects.music(assets.music(next.map.properties().text("music", "")), 1.5);
        return next;
    }

    @Override
    public void update(Input input) {
        for (Event event : input.events()) {
            if (event.isAnswer("name")) {
                name = event.text().isBlank() ? "Wick" : event.text().strip();
                naming = false;
                save(level.number, true);
            } else if (event.kind() == Event.Kind.PRESS) {
                effects.startClock();
            }
        }
        if (level.ticksSinceLit == CHEER_TICKS && !effects.finished()) {
            earlierEmbers = embers();
            earlierFalls = falls();
            level = enter(level.number + 1);
            cameFromLevel = true;
        }
        if (!naming) {
            level.update(input);
        }
    }

    @Override
    public void collide(Collisions collisions) {
        if (naming) {
            return;
        }
        int lantern = level.lantern;
        level.collide(collisions);
        if (level.ticksSinceLit == 0) {
            complete();
        } else if (level.lantern != lantern) {
            save(level.number, true);
        }
    }

    private void complete() {
        // A finished journey begins again, with the same name.
        save(level.number % Level.COUNT + 1, false);
        if (!journey) {
            effects.stars(1 + (level.falls == 0 ? 1 : 0) + (level.embersTaken() == level.embers.size() ? 1 : 0));
        }
        if (!journey || level.number == Level.COUNT) {
            effects.finish(Outcome.WON);
        }
    }

    private void save(int number, boolean inLevel) {
        if (!journey) {
            return;
        }
        boolean ended = !inLevel && number == 1;
        effects.save("name", name);
        effects.save("level", Integer.toString(number));
        effects.save("lantern", inLevel ? Integer.toString(level.lantern) : "");
        effects.save("taken", inLevel ? level.takenEmbers() : "");
        effects.save("embers", ended ? "" : Integer.toString(inLevel ? earlierEmbers : embers()));
        effects.save("falls", ended ? "" : Integer.toString(falls()));
        effects.labelSlot(
                ended ? "{0} · All lamps lit · {2} embers" : "{0} · Level {1} · {2} embers", name, number, embers());
    }

    private int embers() {
        return earlierEmbers + level.embersTaken();
    }

    private int falls() {
        return earlierFalls + level.falls;
    }

    @Override
    public void render(Canvas canvas) {
        picture.draw(canvas, level);
        picture.drawStatus(canvas, level, journey ? name : Times.format(canvas.clockMillis()));
        if (level.ticksSinceLit >= 0) {
            picture.drawBanner(
                    canvas, journey && effects.finished() ? name + " has lit every lamp!" : "The lamp is lit!");
        }
        if (!effects.finished()) {
            picture.drawCurtain(
                    canvas,
                    Math.max(
                            cameFromLevel ? 1 - level.ticks / 20.0 : 0,
                            (level.ticksSinceLit - CHEER_TICKS) / 20.0 + 1));
        }
    }

    @Override
    public void report(Facts facts) {
        facts.put("level", level.number);
        facts.put("x", level.hero.body.x()).put("y", level.hero.body.y());
        facts.put("embers", embers()).label("Embers");
        facts.put("falls", falls()).label("Times gone out");
    }
}
