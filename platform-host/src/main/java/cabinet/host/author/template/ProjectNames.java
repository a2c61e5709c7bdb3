package cabinet.host.author.template;

import static cabinet.runtime.text.Messages.message;

import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.Ids;
import cabinet.runtime.text.PlainText;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** What a game's id becomes in a new project. */
record ProjectNames(String id, String title, String packageName, String className) {
    private static final List<String> TAKEN_PACKAGES = List.of("java", "javax", "cabinet", "jakarta", "org", "com");

    /**
     * @param code the sources that the class name must not clash with
     * @param reserved the words that cannot name a package in the project's language, besides Java's
     * @throws BadInputException if the name cannot be an id
     */
    static ProjectNames of(String id, String code, List<String> reserved) {
        if (!Ids.isValid(id)) {
            throw new BadInputException(message("dev.bad_id", PlainText.line(id, 80), Ids.RULE, nearestId(id)));
        }
        String title = Arrays.stream(id.split("[_-]+"))
                .map(Ids::asWords)
                .collect(Collectors.joining(" "))
                .strip();
        String joined = title.replace(" ", "");
        String className = SourceVersion.isName(joined) ? joined : "Game" + joined;
        if (Pattern.compile("\\b" + className + "\\b").matcher(code).find()) {
            className = "My" + className;
        }
        String packageName = className.toLowerCase(Locale.ROOT);
        if (!SourceVersion.isName(packageName)
                || TAKEN_PACKAGES.contains(packageName)
                || reserved.contains(packageName)) {
            packageName += "game";
        }
        return new ProjectNames(id, title.isEmpty() ? id : title, packageName, className);
    }

    private static String nearestId(String name) {
        String id = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^a-z0-9_]+", "-")
                .replaceAll("^-|-$", "");
        return Ids.isValid(id) ? id : "my-game";
    }
}
