package cabinet.host.app;

import cabinet.host.cli.Context;
import cabinet.host.cli.Subcommand;

/** What {@code cabinet} alone does. */
final class LauncherCommand implements Subcommand {
    @Override
    public int run(Context context) {
        return WindowApp.run(context, app -> {});
    }
}
