package dev.plumbline.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plumbline.agents.Runner;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.run.Budget;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.run.Job;
import dev.plumbline.workflow.store.Changes;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A real git repository with node:test tests and one spec, and the honest work that adds a discount to it. */
final class Shop {
    static final String ID = "add-discount";
    static final String FOLDER = "openspec/changes/" + ID;
    static final String TEST_HEAD =
            "import test from 'node:test';\nimport assert from 'node:assert';\nimport * as cart from '../cart.mjs';\n";
    static final String TOTAL = "export const total = prices => prices.reduce((a, b) => a + b, 0);\n";
    static final String DISCOUNT = "export const discounted = sum => sum >= 100 ? sum - 10 : sum;\n";
    static final String OLD_TEST = TEST_HEAD + "test('sums prices', () => assert.equal(cart.total([1, 2]), 3));\n";
    static final String NEW_CASE = "test('large order', () => assert.equal(cart.discounted(100), 90));\n";
    static final String NODE_TEST = "node --test --test-reporter=junit --test-reporter-destination=report.xml";
    static final String NARRATIVE =
            "delivery_narrative: {title: Discount large orders, delta: Adds discounted, why: Larger orders}";
    static final String CONFIG = """
            autonomy: autonomous
            limits: {returnsPerPhase: 1}
            testing: {command: '%s', reports: [report.xml]}
            """.formatted(NODE_TEST);

    static final Map<String, String> PLAN = Map.of(
            FOLDER + "/proposal.md", "## Why\nLarge orders should cost less.\n",
            FOLDER + "/design.md", "One pure function beside `total`.\n",
            FOLDER + "/tasks.md", "- [ ] 1.1 Add `discounted`\n",
            FOLDER + "/specs/cart/spec.md", """
            ## ADDED Requirements
            ### Requirement: Discount
            The cart SHALL take 10 off orders of 100 or more.

            #### Scenario: Large order
            - **WHEN** the sum is 100
            - **THEN** the shopper pays 90
            """);
    static final Map<String, String> TESTS = Map.of(
            "test/discount.test.mjs",
            TEST_HEAD + NEW_CASE,
            FOLDER + "/coverage.yaml",
            coverage("tests: [{name: large order}]"));
    static final Map<String, String> CODE =
            Map.of("cart.mjs", TOTAL + DISCOUNT, FOLDER + "/tasks.md", "- [x] 1.1 Add `discounted`\n");

    final Path root;
    final Git git;
    Caller caller;

    /** A clone of a repository, or with null an empty one. */
    Shop(Path temporary, String url) {
        root = Folders.create(temporary.resolve("my shop"));
        caller = Caller.silent(
                root,
                Map.of(
                        "PATH",
                        System.getenv("PATH"),
                        "HOME",
                        Folders.create(temporary.resolve("home")).toString(),
                        "GIT_TEST_FSYNC",
                        "0",
                        "SHOP_API_TOKEN",
                        "made-up-token-123"));
        git = new Git(caller);
        git.run(
                url == null
                        ? new String[] {"init", "-q", "--initial-branch=main"}
                        : new String[] {"clone", "-q", url, "."});
        git.run("config", "user.name", "Dev");
        git.run("config", "user.email", "dev@example.com");
    }

    Shop(Path temporary) {
        this(temporary, null);
        write(ConfigFile.PATH, CONFIG);
        write("cart.mjs", TOTAL);
        write("test/total.test.mjs", OLD_TEST);
        write(".gitignore", "local/\n.env\n");
        write("openspec/specs/cart/spec.md", """
                # cart

                ## Purpose
                What the cart shows to a shopper before they go on to pay.

                ## Requirements
                ### Requirement: Total
                The cart SHALL sum its prices.

                #### Scenario: Two items
                - **WHEN** it holds 1 and 2
                - **THEN** the total is 3
                """);
        commit();
    }

    static String coverage(String proof) {
        return "cart: {Discount: {Large order: {" + proof + "}}}\n";
    }

    void write(String path, String text) {
        AtomicFiles.write(root.resolve(path), text);
    }

    void commit() {
        git.run("add", "-A");
        git.run("commit", "-qm", "Work");
    }

    ChangeReport run(Runner agent) {
        return job(agent).start(Changes.Order.of(ID, "Take 10 off orders of 100 or more.", null));
    }

    Job job(Runner agent) {
        return new Job(caller, (_, _) -> agent, Budget.Limits.CONFIGURED);
    }

    ChangeReport goOn(Runner agent) {
        return job(agent).resume(ID);
    }

    PlumbException stop(Runner agent) {
        PlumbException stop = catchThrowableOfType(PlumbException.class, () -> run(agent));
        assertThat(stop).as("the run stops").isNotNull();
        assertThat(onBranch("openspec/specs/cart/spec.md")).doesNotContain("Discount");
        return stop;
    }

    Reply plumb(String... words) {
        return new CommandTable(WorkflowCommands.all()).parse(List.of(words)).run(caller);
    }

    /** The failure of a command that must fail. */
    PlumbException refused(String... words) {
        PlumbException refusal = catchThrowableOfType(PlumbException.class, () -> plumb(words));
        assertThat(refusal).as("the command fails").isNotNull();
        return refusal;
    }

    String message() {
        return git.run("log", "-1", "--format=%B", "plumb/" + ID);
    }

    String onBranch(String path) {
        return git.ask("show", "plumb/" + ID + ":" + path).orElse("");
    }

    /** Whether the process runs whose id is in this file of the home folder. A zombie has no command. */
    boolean isRunning(String pidFile) {
        long pid = Long.parseLong(
                TextFiles.read(caller.userHome().resolve(pidFile)).strip());
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    static List<String> codes(PlumbException stop) {
        return stop.diagnostics().stream().map(Diagnostic::code).toList();
    }
}
