package dev.plumbline.workflow.ci;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.files.TextFiles;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills the files beside this class, whose gaps are written {@code %%NAME%%}. */
final class CiTemplate {
    private static final Pattern GAP = Pattern.compile("(?m)^( *)%%(\\w+)%%\\n|%%(\\w+)%%");

    private CiTemplate() {}

    /** A gap on a line of its own takes any number of lines, at its indentation. */
    static String fill(String name, Map<String, String> values) {
        return GAP.matcher(TextFiles.resource(CiTemplate.class, name))
                .replaceAll(gap -> Matcher.quoteReplacement(
                        gap.group(3) != null
                                ? requireNonNull(values.get(gap.group(3)))
                                : requireNonNull(values.get(gap.group(2)))
                                        .indent(gap.group(1).length())
                                        .replaceAll("(?m) +$", "")));
    }
}
