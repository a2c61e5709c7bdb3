package cabinet.host.screens.play;

/** Makes the screens that come over a run. Guice implements it. */
public interface RunMenus {
    PauseScreen pause(PlayScreen play);

    ResultsScreen results(PlayScreen play);
}
