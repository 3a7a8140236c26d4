package dev.plumbline.specs.plan;

import java.util.List;
import java.util.regex.Pattern;

/** Finds the steps that a plan's author kept for a person. */
final class HumanSteps {
    private static final Pattern RESERVED =
            Pattern.compile("(?iu)[(\\[](?:human|человек)(?: only)?[)\\]]|\\bhuman(?: only)?:");

    private HumanSteps() {}

    static List<String> of(Section task) {
        return task.body().rows().stream()
                .filter(row -> row.isOpenBox() && RESERVED.matcher(row.plain()).find())
                .map(row -> row.text().strip())
                .toList();
    }
}
