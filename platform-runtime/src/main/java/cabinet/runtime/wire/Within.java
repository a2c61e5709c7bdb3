package cabinet.runtime.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A whole number that {@link Codec} refuses outside these bounds, both included. */
@Target(ElementType.TYPE_USE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Within {
    int min() default 0;

    int max() default Integer.MAX_VALUE;
}
