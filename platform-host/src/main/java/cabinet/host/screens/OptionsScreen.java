package cabinet.host.screens;

import cabinet.api.HostAccess.Scope;
import cabinet.host.input.Binding;
import cabinet.host.input.Bindings;
import cabinet.host.settings.Settings;
import cabinet.host.shell.Services;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.catalog.ModeInfo;
import cabinet.runtime.catalog.OptionInfo;
import cabinet.runtime.text.Ids;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game's options and controls, built from what it declared. */
final class OptionsScreen extends FormScreen {
    private final GameInfo game;
    private final ModeInfo mode;
    private final boolean midRun;

    OptionsScreen(Services app, GameInfo game, ModeInfo mode, boolean midRun) {
        super(app, "options");
        this.game = game;
        this.mode = mode;
        this.midRun = midRun;
    }

    @Override
    String title() {
        return game.title() + (game.modes().size() > 1 ? " · " + mode.title() : "");
    }

    @Override
    List<Page> pages() {
        List<Page> pages = new ArrayList<>();
        pages.add(new Page("Options", () -> optionRows(0), "This game has no options. Its keys are under Controls."));
        pages.add(new Page("Controls", () -> keyRows(0), ""));
        IntStream.range(1, mode.mostSeats())
                .forEach(seat -> pages.add(new Page(
                        "Player " + (seat + 1),
                        () -> Stream.concat(keyRows(seat).stream(), optionRows(seat).stream())
                                .toList(),
                        "")));
        return pages;
    }

    private List<Row> optionRows(int seat) {
        Settings settings = app.settings();
        return game.optionsOf(mode).stream()
                .filter(option -> seat == 0 || option.scope() == Scope.HANDLING)
                .sorted(Comparator.comparing(OptionInfo::scope))
                .<Row>map(option -> new ValueRow(
                        option,
                        settings.get(game, mode, option, seat),
                        note(option),
                        value -> settings.set(game, mode, option, seat, value)))
                .toList();
    }

    private String note(OptionInfo option) {
        String later = midRun ? " A change counts from the next run." : "";
        return switch (option.scope()) {
            case RULES -> "Each value has its own records." + later;
            case HANDLING -> "Records are shared, whatever its value." + later;
            case COSMETIC -> "It changes only the picture.";
        };
    }

    private List<Row> keyRows(int seat) {
        Map<String, String> titles = new LinkedHashMap<>();
        game.actions().forEach(action -> titles.put(action.id(), action.label()));
        Bindings bindings = app.preferences().bindings(game);
        Bindings host = app.preferences().hostBindings();
        Function<Binding, List<String>> clashes = key -> {
            List<String> others = new ArrayList<>();
            host.actionsOn(0, key).forEach(action -> others.add("Cabinet's " + Ids.asWords(action)));
            // Each seat has a pad of its own, and in a run for one the other seats' keys do nothing.
            for (int other = 0; other < mode.mostSeats() && !key.onPad(); other++) {
                for (String action : other == seat ? List.<String>of() : bindings.actionsOn(other, key)) {
                    others.add("player " + (other + 1) + "'s " + titles.get(action));
                }
            }
            return others;
        };
        return new KeyRow.Keys(
                        this,
                        app.labels(),
                        bindings,
                        seat,
                        titles,
                        clashes,
                        changed -> app.settings().gameKeys(game.id()).set(changed.toMap()))
                .rows();
    }
}
