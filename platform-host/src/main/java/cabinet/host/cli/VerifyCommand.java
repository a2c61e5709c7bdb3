package cabinet.host.cli;

import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.ReplayException;
import cabinet.runtime.journal.State;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code cabinet verify}. */
@Command(name = "verify", description = "Plays replays again with no window, and prints each one's final state.")
public final class VerifyCommand implements Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Replays.")
    private List<Path> files = new ArrayList<>();

    @Override
    public int run(Context context) {
        int status = DONE;
        try (Verifier verifier = new Verifier(context)) {
            for (Path file : files) {
                status = Math.max(status, verify(file, verifier, context));
            }
        }
        return status;
    }

    private static int verify(Path file, Verifier verifier, Context context) {
        try {
            Replay replay = JournalFile.readSealed(JournalFile.load(file));
            State state = verifier.verify(replay, note -> context.warn(file + " " + note));
            context.print(state.toJson(replay.header()));
            return DONE;
        } catch (ReplayException e) {
            context.warn(file + " " + e.getMessage());
            return FAILED;
        } catch (NoSuchFileException e) {
            context.warn("There is no file " + file + ".");
            return MISUSED;
        } catch (IOException e) {
            context.warn("Cannot read " + file + ": "
                    + (e instanceof AccessDeniedException ? "permission denied" : e.getMessage()));
            return MISUSED;
        }
    }
}
