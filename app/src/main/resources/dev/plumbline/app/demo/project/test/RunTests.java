package test;

import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs each public static method of each test/*Test.java, and writes a JUnit XML report. */
public class RunTests {
    public static void expect(Object wanted, Object actual) {
        if (!wanted.equals(actual)) {
            throw new AssertionError("expected " + wanted + ", got " + actual);
        }
    }

    public static void main(String[] arguments) throws Exception {
        var cases = new StringBuilder();
        for (String file : new File("test").list((folder, name) -> name.endsWith("Test.java"))) {
            String suite = file.replace(".java", "");
            for (Method test : Class.forName("test." + suite).getDeclaredMethods()) {
                if (Modifier.isPublic(test.getModifiers())) {
                    cases.append("<testcase classname='%s' name='%s'>%s</testcase>\n"
                            .formatted(suite, test.getName(), failureOf(test)));
                }
            }
        }
        Files.writeString(Path.of("report.xml"), "<testsuite>\n" + cases + "</testsuite>\n");
        System.out.print(cases);
        System.exit(cases.indexOf("<failure>") < 0 ? 0 : 1);
    }

    private static String failureOf(Method test) throws IllegalAccessException {
        try {
            test.invoke(null);
            return "";
        } catch (InvocationTargetException e) {
            String message = String.valueOf(e.getCause().getMessage());
            return "<failure>" + message.replace("&", "&amp;").replace("<", "&lt;") + "</failure>";
        }
    }
}
