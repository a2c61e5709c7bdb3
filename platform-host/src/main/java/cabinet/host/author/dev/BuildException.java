package cabinet.host.author.dev;

import java.util.List;

/** The project cannot be made into a jar as it stands. */
final class BuildException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    BuildException(String title, List<String> lines) {
        super(title);
        problem = new Problem(title, lines);
    }

    Problem problem() {
        return problem;
    }
}
