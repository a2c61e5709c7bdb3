package cabinet.runtime.run;

import static java.util.Objects.requireNonNull;

import cabinet.runtime.text.PlainText;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A plugin did not do its job. It holds text alone, so it can cross processes and keeps no plugin class alive. */
public final class GameFailure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MOST_FRAMES = 40;
    private static final int MOST_CAUSES = 6;
    /** How the JVM says that a class or a method is not there. */
    private static final Pattern MISSING = Pattern.compile(
            "java\\.lang\\.(NoClassDefFoundError:|ClassNotFoundException:|(?<member>NoSuchMethodError: '\\S+))"
                    + " (?<name>[^\\s(]+)(\\(.*)?");

    private final String reason;
    private final String trace;
    private final boolean refusal;

    /**
     * @param reason reads on from the game's or jar's name, as in "crashed in update: ..."; for a refusal, a sentence
     * @param trace empty unless the game's own code is to blame
     */
    public GameFailure(String reason, String trace, boolean refusal) {
        super(PlainText.line(reason, 600));
        this.reason = PlainText.line(reason, 600);
        this.trace = PlainText.of(trace, 32_000);
        this.refusal = refusal;
    }

    public GameFailure(String reason) {
        this(reason, "", false);
    }

    /** The game will not start with this set-up. Nothing is broken. */
    public static GameFailure refusal(String sentence) {
        return new GameFailure(sentence, "", true);
    }

    /** @param place where the game was, as in "update" */
    public static GameFailure crash(String place, Throwable thrown) {
        if (thrown instanceof GameFailure failure) {
            return failure;
        }
        Throwable cause =
                thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
        StringBuilder trace = new StringBuilder();
        Throwable each = thrown;
        for (int depth = 0; each != null && depth < MOST_CAUSES; depth++, each = each.getCause()) {
            trace.append(depth == 0 ? "" : "Caused by: ")
                    .append(PlainText.of(words(each), 2000))
                    .append('\n')
                    .append(frames(each.getStackTrace()));
        }
        return new GameFailure(reasonFor(cause, place), trace.toString(), false);
    }

    private static String reasonFor(Throwable cause, String place) {
        Matcher missing = MISSING.matcher(words(cause));
        if (missing.matches()) {
            String name = missing.group("name").replace('/', '.');
            if (name.startsWith("cabinet.api.")) {
                return "needs a newer Cabinet: it uses " + name + ", which this one does not have";
            } else if (missing.group("member") == null) {
                return "lacks the class " + name + "; its author must put it in the jar";
            }
        }
        boolean initialising = Arrays.stream(cause.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("<clinit>"));
        return "crashed in " + (initialising ? "a static initialiser" : place) + ": " + words(cause);
    }

    /** A plugin's exception puts its message together with the plugin's own code, which may fail too. */
    private static String words(Throwable thrown) {
        try {
            return requireNonNull(thrown.toString());
        } catch (RuntimeException | Error speechless) {
            return thrown.getClass().getName();
        }
    }

    public static String frames(StackTraceElement[] stack) {
        String shown = Arrays.stream(stack)
                .limit(MOST_FRAMES)
                .map(frame -> "    at " + frame + "\n")
                .collect(Collectors.joining());
        return stack.length > MOST_FRAMES ? shown + "    ... " + (stack.length - MOST_FRAMES) + " more\n" : shown;
    }

    public String reason() {
        return reason;
    }

    public String trace() {
        return trace;
    }

    public boolean isGamesOwn() {
        return reason.matches("(crashed|hung|called|ran out|lacks|needs|has reached) .*");
    }

    public boolean isRefusal() {
        return refusal;
    }

    /** One sentence about the named game or jar. */
    public String about(String name) {
        return refusal ? reason : name + " " + reason;
    }
}
