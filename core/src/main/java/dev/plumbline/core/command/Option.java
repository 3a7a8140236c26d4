package dev.plumbline.core.command;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** An option of a {@link Verb}: {@code fullPage} is {@code --full-page}. A boolean is a flag; a list repeats. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Option {
    /** Its help text. */
    String value();

    /** Its name without dashes, where the component cannot have it, as with a Java keyword. */
    String name() default "";
}
