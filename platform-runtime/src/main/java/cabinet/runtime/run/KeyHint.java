package cabinet.runtime.run;

import java.util.List;

/** An entry of the key bar, with the ids of its actions. */
public record KeyHint(String label, List<String> actions) {}
