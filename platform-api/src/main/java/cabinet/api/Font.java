package cabinet.api;

/** Letters from {@link Assets}, chosen with {@link TextStyle#font}. A character that it lacks comes from Cabinet's own font. */
public interface Font {}
