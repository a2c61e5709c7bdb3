package cabinet.acceptance.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.sdl.SDLGamepad.*;

import cabinet.acceptance.desktop.CabinetWindow;
import cabinet.acceptance.jars.PluginJar;
import cabinet.acceptance.jars.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GamepadWindowTest extends WindowTest {
    private CabinetWindow cabinet;

    @Test
    void twoPlayersStartPlayAndPauseWithPadsAlone() throws IOException {
        Shell shell = Shell.in(folder);
        PluginJar.game("duel")
                .describe("listing.action(Shot.FIRE, \"Fire\", Key.PAD_SOUTH).mode(\"duel\", \"Duel\", \"\").seats(2);")
                .members("enum Shot { FIRE } final int[] shots = new int[2];")
                .update("for (Event event : input.events()) if (event.isPress(Shot.FIRE)) shots[event.seat()]++;")
                .report("facts.put(\"shots\", shots[0] + \":\" + shots[1]);")
                .writeTo(shell.plugins().resolve("duel.jar"));
        openWithPads(shell);
        cabinet.awaitValue("/selected", "duel");
        send("plug");
        send("plug");
        cabinet.awaitText("Gamepad connected");

        tap(0, SDL_GAMEPAD_BUTTON_NORTH);
        cabinet.awaitText("Player 2");
        cabinet.awaitText("D-pad");
        tap(0, SDL_GAMEPAD_BUTTON_EAST);
        tap(0, SDL_GAMEPAD_BUTTON_SOUTH);
        tap(0, SDL_GAMEPAD_BUTTON_SOUTH);
        cabinet.awaitPlaying();
        tap(0, SDL_GAMEPAD_BUTTON_SOUTH);
        tap(1, SDL_GAMEPAD_BUTTON_SOUTH);
        tap(1, SDL_GAMEPAD_BUTTON_SOUTH);
        cabinet.awaitValue("/state/facts/shots", "1:2");

        tap(1, SDL_GAMEPAD_BUTTON_START);
        cabinet.awaitScreen("pause");
        tap(1, SDL_GAMEPAD_BUTTON_START);
        cabinet.awaitPlaying();
        send("unplug 1");
        cabinet.awaitScreen("pause");
    }

    @Test
    void aPadAlonePicksASlotAndAnswersAPrompt() throws IOException {
        Shell shell = Shell.in(folder);
        SavesWindowTest.diary().writeTo(shell.plugins().resolve("diary.jar"));
        openWithPads(shell);
        cabinet.awaitValue("/selected", "diary");
        send("plug");
        cabinet.awaitText("Gamepad connected");
        tap(0, SDL_GAMEPAD_BUTTON_SOUTH);
        tap(0, SDL_GAMEPAD_BUTTON_SOUTH);
        cabinet.awaitText("New game");
        tap(0, SDL_GAMEPAD_BUTTON_SOUTH);
        cabinet.awaitText("Accents and signs");

        for (int button : new int[] {
            SDL_GAMEPAD_BUTTON_SOUTH,
            SDL_GAMEPAD_BUTTON_DPAD_DOWN,
            SDL_GAMEPAD_BUTTON_SOUTH,
            SDL_GAMEPAD_BUTTON_SOUTH,
            SDL_GAMEPAD_BUTTON_WEST,
            SDL_GAMEPAD_BUTTON_START
        }) {
            tap(0, button);
        }
        cabinet.awaitScreen("pause");
        tap(0, SDL_GAMEPAD_BUTTON_START);
        cabinet.awaitText("Qa");
        tap(0, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
        tap(0, SDL_GAMEPAD_BUTTON_SOUTH);
        tap(0, SDL_GAMEPAD_BUTTON_NORTH);

        cabinet.awaitValue("/state/facts/name", "Qaã");
    }

    private void openWithPads(Shell shell) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        // The shell puts the probe's option in its place, as the launcher script does.
        cabinet = open(
                List.of(
                        "sh",
                        "-c",
                        "exec \"$0\" $CABINET_OPTS \"$@\"",
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        CabinetWithPads.class.getName(),
                        "--home",
                        shell.home().toString(),
                        "--plugins",
                        shell.plugins().toString()),
                Map.of());
    }

    private void tap(int pad, int button) throws IOException {
        send("set " + pad + " " + button + " true");
        send("set " + pad + " " + button + " false");
    }

    private void send(String line) throws IOException {
        cabinet.process().getOutputStream().write((line + "\n").getBytes(UTF_8));
        cabinet.process().getOutputStream().flush();
    }
}
