package cabinet.runtime.run;

import cabinet.api.Dice;
import cabinet.api.HostAccess;
import cabinet.api.HostAccess.Scope;
import cabinet.api.Option;
import cabinet.api.Setup;
import cabinet.runtime.catalog.DeclaredGame;
import cabinet.runtime.catalog.OptionInfo;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.failure.Reason.Kind;
import cabinet.runtime.journal.Header;
import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A journal's header as the game sees it. */
final class RunSetup implements Setup {
    private final Header header;
    private final LoadedGame game;
    private final List<OptionValues> valuesBySeat;
    private final Map<String, Dice> streams = new HashMap<>();

    RunSetup(Header header, LoadedGame game) {
        this.header = header;
        this.game = game;
        this.valuesBySeat = IntStream.range(0, Header.MOST_SEATS)
                .mapToObj(seat -> new OptionValues(List.of(
                        header.rules(),
                        seat < header.seats() ? header.handling().get(seat) : Map.of())))
                .toList();
    }

    /** A header may come from a stranger's replay or an older jar, so it is checked like the player's own choices. */
    static void check(LoadedGame game, Header header, Texts texts) {
        try {
            RunPlan plan = new RunPlan(game.info(), header.mode(), header.stage() == 0 ? null : header.stage());
            List<String> known = game.info().optionsOf(plan.mode()).stream()
                    .map(OptionInfo::id)
                    .toList();
            Stream.concat(Stream.of(header.rules()), header.handling().stream())
                    .flatMap(values -> values.entrySet().stream())
                    .filter(value -> known.contains(value.getKey()))
                    .forEach(value -> plan.set(value.getKey(), value.getValue()));
            if (!game.info().playsRules(header.rulesVersion())) {
                throw new BadInputException("The run was begun under rules version " + header.rulesVersion()
                        + ", which this game does not play.");
            }
            if (plan.stage() != header.stage()
                    || header.tickRate() != game.info().tickRate()) {
                throw new BadInputException("The run's stage or tick rate is not one that this game has.");
            }
        } catch (BadInputException e) {
            throw new GameFailure(Kind.REFUSED, String.valueOf(e.getMessage()));
        }
        for (DeclaredGame.Requirement requirement : game.declared().requirements()) {
            if (!requirement.test().test(new RunSetup(header, game))) {
                throw new GameFailure(Kind.REFUSED, texts.get(requirement.reason()));
            }
        }
    }

    @Override
    public String mode() {
        return header.mode();
    }

    @Override
    public int stage() {
        return header.stage();
    }

    @Override
    public int seats() {
        return header.seats();
    }

    @Override
    public int rulesVersion() {
        return header.rulesVersion();
    }

    @Override
    public String saved(String key) {
        return header.saved().getOrDefault(key, "");
    }

    @Override
    public String ownMessage(String key, Object... values) {
        return game.texts(Locale.ROOT).get(key, values);
    }

    @Override
    public int tickRate() {
        return header.tickRate();
    }

    @Override
    public <T> T get(Option<T> option) {
        return get(option, 0);
    }

    @Override
    public <T> T get(Option<T> option, int seat) {
        return valuesBySeat.get(seat).get(option, RunSetup::refuseCosmetic);
    }

    private static void refuseCosmetic(Option<?> option) {
        if (OptionInfo.of(option).scope() == Scope.COSMETIC) {
            throw new IllegalArgumentException(
                    "The option '" + option.id() + "' is cosmetic, so only render may read it, through Canvas.get");
        }
    }

    @Override
    public Dice dice(String name) {
        Dice dice = streams.get(name);
        if (dice == null) {
            long seed = new Dice(header.seed()).nextLong();
            for (int i = 0; i < name.length(); i++) {
                seed = new Dice(seed ^ name.charAt(i)).nextLong();
            }
            dice = new Dice(seed);
            streams.put(name, dice);
        }
        return dice;
    }

    @Override
    public String remembered(String key) {
        return header.remembered().getOrDefault(key, "");
    }

    /** Sums up how far each stream has been used, whatever order they were asked for in. */
    long diceUse() {
        long sum = 0;
        for (Map.Entry<String, Dice> stream : streams.entrySet()) {
            sum += (stream.getKey().hashCode() * 2L + 1) * HostAccess.draws(stream.getValue());
        }
        return sum;
    }
}
