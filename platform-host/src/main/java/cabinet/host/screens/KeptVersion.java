package cabinet.host.screens;

import cabinet.host.plugins.InstalledGame;
import cabinet.host.shell.Dialog;
import cabinet.host.shell.Services;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.journal.Header;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.text.BadInputException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What happens when the installed game is not the one that recorded a run: the kept copy of that one is offered. */
final class KeptVersion {
    static final String NEW_RULES = "has changed its rules since this run was recorded";

    private KeptVersion() {}

    /** Whether it is worth trying. Only playing the run shows whether the game still agrees with it. */
    static boolean canPlay(InstalledGame game, Header header) {
        GameInfo info = game.info();
        return info.rulesVersion() == header.rulesVersion()
                && info.tickRate() == header.tickRate()
                && info.findMode(header.mode())
                        .filter(mode -> header.stage() <= mode.lastStage())
                        .isPresent();
    }

    static String diverged(Header header, long tick) {
        return "plays this run differently by " + Words.clock(header.millis(tick));
    }

    /**
     * @param tried the version that would not do, if there is one
     * @param why reads on from the game's title
     */
    static void offer(
            Services app, Header header, @Nullable InstalledGame tried, String why, Consumer<InstalledGame> use) {
        String problem = app.titleOf(header.game()) + " " + why + ". ";
        if (tried != null && tried.jarHash().equals(header.jarHash())) {
            new Dialog(
                            app,
                            "This run cannot be played back",
                            problem
                                    + "This very version recorded it, so either the game is not deterministic or the file was altered. The file is kept.")
                    .showWith("OK");
            return;
        }
        app.when(app.store().jars().find(header.jarHash()), jar -> {
            if (jar.isEmpty()) {
                new Dialog(
                                app,
                                "This run needs another plugin",
                                problem
                                        + "Cabinet has no copy of the version that recorded it. Add that jar and try again; the file is kept.")
                        .showWith("OK");
                return;
            }
            new Dialog(
                            app,
                            "Use the version that recorded it?",
                            problem + "Cabinet has kept a copy of the version that recorded it.")
                    .answer("Use that version", () -> app.inBackground(() -> load(app, jar.get(), header), use))
                    .showWith("Cancel");
        });
    }

    private static InstalledGame load(Services app, Path jar, Header header) {
        try {
            return app.library().kept(jar, header.jarHash(), header.game());
        } catch (GameFailure failure) {
            throw new BadInputException(failure.about("The kept copy"));
        }
    }
}
