package cabinet.host.app;

import static cabinet.runtime.text.Messages.counted;

import cabinet.host.cli.RecordsUpdater;
import cabinet.host.screens.launcher.GameStatus;
import cabinet.host.shell.Background;
import cabinet.host.widgets.Notices;
import jakarta.inject.Inject;

/** Has the replays that were copied into the home verified while the window is open, and shows the result. */
record CopiedReplays(RecordsUpdater updater, Background background, Notices notices, GameStatus status) {
    @Inject
    CopiedReplays {}

    void importAll() {
        background.when(updater.importCopies(game -> true), added -> {
            if (added > 0) {
                notices.tell(counted("records.copies_added", added));
                status.expire();
            }
        });
    }
}
