package cabinet.host.cli;

import cabinet.host.files.ProblemListener;
import java.util.function.Consumer;

/** Where problems, and the lines that games print, go: to standard error until a command says otherwise. Safe for any thread. */
public final class Diagnostics implements ProblemListener {
    private volatile Consumer<String> problems;
    private volatile Consumer<String> gameOutput;

    public Diagnostics(Streams streams) {
        problems = streams::warn;
        gameOutput = streams::warn;
    }

    @Override
    public void tell(String sentence) {
        problems.accept(sentence);
    }

    public void gamePrinted(String line) {
        gameOutput.accept(line);
    }

    public void sendProblemsTo(Consumer<String> receiver) {
        problems = receiver;
    }

    public void sendGameOutputTo(Consumer<String> receiver) {
        gameOutput = receiver;
    }
}
