package dev.plumbline.workflow.store;

import dev.plumbline.specs.CoverageMap;
import java.util.stream.Stream;

/** Where one change's files are, relative to the top of any checkout of it. */
public record Layout(String folder) {
    public String record() {
        return file("change.yaml");
    }

    public String request() {
        return file("request.md");
    }

    /** Working files that are not delivered. */
    public String runs() {
        return file("runs");
    }

    public String pinnedConfig() {
        return runs() + "/config.yaml";
    }

    public String pinnedDefinitions() {
        return runs() + "/overrides.yaml";
    }

    /** Where a plan that runs alone has its record. */
    public static final String PLANS = ".plumb/plans";

    public String pinnedPlan() {
        return runs() + "/plan.md";
    }

    public String pinnedSpec() {
        return runs() + "/spec.md";
    }

    public String ledger() {
        return file("ledger.md");
    }

    public String log() {
        return file("log.md");
    }

    public String testPlan() {
        return file("test-plan.md");
    }

    /** Where a role that writes no file has its answer kept. */
    public String answerOf(String run) {
        return evidence() + "/" + run + ".md";
    }

    public String evidence() {
        return file("evidence");
    }

    public String proof() {
        return evidence() + "/proof.md";
    }

    public String proposal() {
        return file("proposal.md");
    }

    public String design() {
        return file("design.md");
    }

    public String tasks() {
        return file("tasks.md");
    }

    public String deltas() {
        return file("specs");
    }

    public String coverage() {
        return file(CoverageMap.FILE);
    }

    /** Whether only Plumbline writes this path. */
    public boolean isBookkeeping(String path) {
        return Stream.of(record(), request(), runs(), evidence(), log(), testPlan(), ledger())
                .anyMatch(ours -> isWithin(path, ours));
    }

    public static boolean isWithin(String path, String folderOrFile) {
        return path.equals(folderOrFile) || path.startsWith(folderOrFile + "/");
    }

    private String file(String name) {
        return folder + "/" + name;
    }
}
