package cabinet.runtime.catalog;

import cabinet.runtime.journal.Header;
import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.PlainText;
import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that a game declared. Text read back from bytes is one harmless line.
 *
 * @param scoringChanges the rules versions that start new score tables
 * @param options those of every mode
 * @param modes at least one; the first is the default
 * @param tools descriptions by name
 * @param iconPath in the jar, or empty
 * @param demoPath in the jar, or empty
 */
public record GameInfo(
        String id,
        String title,
        String description,
        int rulesVersion,
        List<Integer> scoringChanges,
        int width,
        int height,
        int tickRate,
        List<ActionInfo> actions,
        List<OptionInfo> options,
        List<ModeInfo> modes,
        Map<String, String> tools,
        String iconPath,
        String demoPath,
        Area previewArea) {
    public static final int LONGEST_SIDE = 16_384;

    /** A part of the picture, in logical units. */
    public record Area(int x, int y, int width, int height) {}

    public Optional<ModeInfo> findMode(String modeId) {
        return modes.stream().filter(mode -> mode.id().equalsIgnoreCase(modeId)).findFirst();
    }

    /** @throws BadInputException listing the known modes */
    public ModeInfo mode(String modeId) {
        return findMode(modeId)
                .orElseThrow(() -> BadInputException.unknown(
                        "mode", modeId, modes.stream().map(ModeInfo::id).toList()));
    }

    /** The mode's own options, then those of every mode. */
    public List<OptionInfo> optionsOf(ModeInfo mode) {
        return Stream.concat(mode.options().stream(), options.stream()).toList();
    }

    public List<String> actionIds() {
        return actions.stream().map(ActionInfo::id).toList();
    }

    public int mostSeats() {
        return modes.stream().mapToInt(ModeInfo::mostSeats).max().orElse(1);
    }

    public void write(WireWriter out) {
        out.text(id);
        out.text(title);
        out.text(description);
        out.unsigned(rulesVersion);
        out.list(scoringChanges, version -> out.unsigned(version));
        out.unsigned(width);
        out.unsigned(height);
        out.unsigned(tickRate);
        out.list(actions, action -> action.write(out));
        out.list(options, option -> option.write(out));
        out.list(modes, mode -> mode.write(out));
        out.map(tools);
        out.text(iconPath);
        out.text(demoPath);
        IntStream.of(previewArea.x, previewArea.y, previewArea.width, previewArea.height)
                .forEach(out::unsigned);
    }

    public static GameInfo read(WireReader in) {
        GameInfo game = new GameInfo(
                in.id(),
                readLine(in),
                readLine(in),
                in.upTo(Integer.MAX_VALUE),
                in.list(() -> in.between(2, Integer.MAX_VALUE)),
                in.between(1, LONGEST_SIDE),
                in.between(1, LONGEST_SIDE),
                in.between(Header.SLOWEST_RATE, Header.FASTEST_RATE),
                in.list(() -> ActionInfo.read(in)),
                in.list(() -> OptionInfo.read(in)),
                in.list(() -> ModeInfo.read(in)),
                readTools(in),
                in.text(),
                in.text(),
                readArea(in));
        if (game.modes.isEmpty() || game.actions.size() > Header.MOST_ACTIONS) {
            throw new MalformedException("a game has no mode, or too many actions");
        }
        return game;
    }

    static String readLine(WireReader in) {
        return PlainText.line(in.text(), 300);
    }

    private static Map<String, String> readTools(WireReader in) {
        Map<String, String> tools = new TreeMap<>();
        in.list(() -> Map.entry(in.id(), readLine(in))).forEach(tool -> tools.put(tool.getKey(), tool.getValue()));
        return tools;
    }

    private static Area readArea(WireReader in) {
        return new Area(
                in.upTo(LONGEST_SIDE), in.upTo(LONGEST_SIDE), in.between(1, LONGEST_SIDE), in.between(1, LONGEST_SIDE));
    }
}
