package cabinet.host.settings;

import cabinet.api.Option;
import cabinet.runtime.catalog.OptionInfo;
import java.util.List;

/** The settings that belong to no game, declared as a game declares its options. */
final class General {
    static final OptionInfo FULL_SCREEN = OptionInfo.of(Option.toggle("full_screen", "Full screen", false));
    static final OptionInfo VSYNC = OptionInfo.of(Option.toggle("vsync", "Vertical sync", true)
            .help("Waits for the display, so that the picture never tears. Off answers keys a little sooner."));
    static final OptionInfo FRAME_CAP = OptionInfo.of(Option.choice(
                    "frame_cap",
                    "Frame cap",
                    0,
                    List.of(0, 30, 50, 60, 75, 90, 100, 120, 144, 165, 180, 240, 360, 500, 1000))
            .unit("fps")
            .naming(0, "None")
            .help("The most frames drawn in a second. Games run at the same speed with any."));
    static final OptionInfo MASTER_VOLUME = volume("master_volume", "Volume", 80);
    static final OptionInfo GAME_VOLUME = volume("game_volume", "Game sounds", 100);
    static final OptionInfo MENU_VOLUME = volume("menu_volume", "Menu sounds", 100);
    static final OptionInfo REDUCED_MOTION = OptionInfo.of(Option.toggle("reduced_motion", "Reduced motion", false)
            .help("Stills the previews, and asks games to leave out shaking and flashing."));
    static final OptionInfo COLOR_BLIND = OptionInfo.of(Option.toggle("color_blind", "Colour-blind palette", false)
            .help("Asks games for colours that are easier to tell apart."));
    static final OptionInfo HEAP =
            OptionInfo.of(Option.range("game_memory", "Memory for a game", 256, 65_536, 1024, 256)
                    .unit("MB")
                    .help("The most memory that one game may take."));

    static final List<OptionInfo> ALL = List.of(
            FULL_SCREEN, VSYNC, FRAME_CAP, MASTER_VOLUME, GAME_VOLUME, MENU_VOLUME, REDUCED_MOTION, COLOR_BLIND, HEAP);

    private General() {}

    private static OptionInfo volume(String id, String label, int initial) {
        return OptionInfo.of(
                Option.range(id, label, 0, 100, initial, 5).unit("%").naming(0, "Off"));
    }
}
