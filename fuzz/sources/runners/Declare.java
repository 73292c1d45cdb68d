package seamfuzz;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Conventions and limits of the domain, on a method or its class: {@code @Declare("shape=convex")}. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Declare {
  /** Each is KEY=VALUE. */
  String[] value();
}
