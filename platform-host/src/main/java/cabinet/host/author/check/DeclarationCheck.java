package cabinet.host.author.check;

import static cabinet.runtime.text.Messages.message;

import cabinet.api.Key;
import cabinet.host.plugins.InstalledGame;
import cabinet.runtime.catalog.ActionInfo;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.failure.Reason.Kind;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.ReplayException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Judges what a game declares, beyond what loading it already refuses. */
final class DeclarationCheck {
    private DeclarationCheck() {}

    /** Mistakes that a player would meet. */
    static List<String> faults(InstalledGame game) {
        GameInfo info = game.info();
        List<String> faults = new ArrayList<>();
        if (info.title().isBlank()) {
            faults.add(message("check.no_title"));
        }
        if (!info.demoPath().isEmpty()) {
            try {
                byte[] demo = game.demo().orElseThrow(() -> new ReplayException(Kind.NO_DEMO));
                Header header = JournalFile.readSealed(demo).header();
                if (!header.game().equals(info.id()) || !info.playsRules(header.rulesVersion())) {
                    faults.add(message("check.other_demo"));
                }
            } catch (ReplayException e) {
                faults.add(message("check.bad_demo", e.about(info.demoPath())));
            }
        }
        return faults;
    }

    /** What is allowed, but seldom meant. */
    static List<String> doubts(GameInfo game) {
        List<String> doubts = new ArrayList<>();
        Map<Key, String> owners = new EnumMap<>(Key.class);
        for (ActionInfo action : game.actions()) {
            if (action.keys().stream().allMatch(List::isEmpty)) {
                doubts.add(message("check.no_key", action.id()));
            }
            for (Key key : action.keys(0)) {
                String owner = owners.putIfAbsent(key, action.id());
                if (key == Key.ESCAPE) {
                    doubts.add(message("check.escape", action.id()));
                } else if (owner != null && !owner.equals(action.id())) {
                    doubts.add(message("check.key_twice", key, owner, action.id()));
                }
            }
        }
        GameInfo.Area preview = game.previewArea();
        if (preview.x() + preview.width() > game.width() || preview.y() + preview.height() > game.height()) {
            doubts.add(message("check.wide_preview"));
        }
        return doubts;
    }
}
