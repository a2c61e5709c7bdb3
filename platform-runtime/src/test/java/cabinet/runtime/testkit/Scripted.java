package cabinet.runtime.testkit;

import cabinet.api.Assets;
import cabinet.api.Canvas;
import cabinet.api.Effects;
import cabinet.api.Facts;
import cabinet.api.Game;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Listing;
import cabinet.api.Setup;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A game whose every tick is given by the test. It reports all events but those of actions. */
final class Scripted implements Game {
    static BiConsumer<Scripted, Input> rules;
    static Consumer<Canvas> picture;

    final Setup setup;
    final Effects effects;
    final Assets assets;
    private final List<String> events = new ArrayList<>();

    enum Move {
        GO
    }

    @Inject
    Scripted(Setup setup, Effects effects, Assets assets) {
        this.setup = setup;
        this.effects = effects;
        this.assets = assets;
    }

    static GameSetup with(Consumer<Listing> declare, BiConsumer<Scripted, Input> tick) {
        rules = tick;
        picture = canvas -> {};
        return GameDriver.of(catalog -> declare.accept(
                catalog.add("scripted", "Scripted", Scripted.class).action(Move.GO, "Go", Key.SPACE)));
    }

    static GameSetup with(BiConsumer<Scripted, Input> tick) {
        return with(listing -> {}, tick);
    }

    @Override
    public void update(Input input) {
        input.events().stream()
                .filter(event -> event.action() == null)
                .forEach(event -> events.add(
                        event.kind() + ":" + event.topic() + event.text() + (event.steps() == 0 ? "" : event.steps())));
        rules.accept(this, input);
    }

    @Override
    public void render(Canvas canvas) {
        picture.accept(canvas);
    }

    @Override
    public void report(Facts facts) {
        facts.put("events", String.join(" ", events));
    }
}
