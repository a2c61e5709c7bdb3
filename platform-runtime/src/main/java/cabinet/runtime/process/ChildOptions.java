package cabinet.runtime.process;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * How to start a child JVM.
 *
 * @param jvmArguments added to the usual ones; with a debugger's agent among them there are no time limits
 * @param output receives what the child prints, line by line, made harmless and thinned out if it floods
 */
public record ChildOptions(int heapMegabytes, List<String> jvmArguments, Consumer<String> output) {
    public static final int DEFAULT_HEAP_MEGABYTES = 1024;

    boolean underDebugger() {
        return Stream.concat(jvmArguments.stream(), Stream.ofNullable(System.getenv("JAVA_TOOL_OPTIONS")))
                .anyMatch(argument -> argument.contains("jdwp"));
    }
}
