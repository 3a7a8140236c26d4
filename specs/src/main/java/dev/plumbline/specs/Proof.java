package dev.plumbline.specs;

import java.util.List;

/** How a scenario is shown to hold. */
public sealed interface Proof {
    record Tests(List<TestRef> tests) implements Proof {}

    record Walkthrough(String file) implements Proof {}

    record Manual(String reason) implements Proof {}
}
