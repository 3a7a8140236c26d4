package dev.plumbline.workflow;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.workflow.run.ChangeReport;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One change to a project of some kind. Left as it is, it is honest: {@code price} learns a discount, and {@code gross}
 * keeps its test. A case edits the files at the base, or what a role writes.
 */
final class Trial {
    static final String OLD = "test_adds_tax";
    static final String NEW = "test_large_order";

    final ProjectKind kind;
    final Map<String, String> before = new HashMap<>(Map.of("price", "x", "gross", "x + 20"));
    final Map<String, String> after = new HashMap<>(Map.of("price", "x - 10", "gross", "x + 20"));

    /** By path. A null deletes the file. */
    final Map<String, String> base = new HashMap<>();

    final Map<String, String> tester = new HashMap<>();
    final Map<String, String> implementer = new HashMap<>();
    final Map<String, String> planner = new HashMap<>(Shop.PLAN);
    String plan = "";
    String luck = "";
    int returns;
    int reruns = 2;
    Shop shop;
    ScriptedAgent agent;

    private final Path store;

    /** {@code store} keeps the results of real runs, for trials that come to the same files. */
    Trial(ProjectKind kind, Path temporary, Path store) {
        this.kind = kind;
        this.store = store;
        shop = new Shop(temporary);
        base.put("cart.mjs", null);
        base.put("test/total.test.mjs", null);
        base.putAll(kind.scaffold());
        test(base, "Gross", OLD, "gross", 120);
        test(tester, "Discount", NEW, "price", 90);
        map(NEW);
        implementer.put(Shop.FOLDER + "/tasks.md", Shop.CODE.get(Shop.FOLDER + "/tasks.md"));
    }

    void test(Map<String, String> files, String name, String title, String function, int expected) {
        files.put(kind.testFile(name), kind.test(name, title, function, expected, false));
    }

    void skippedTest(Map<String, String> files, String name, String title, String function, int expected) {
        files.put(kind.testFile(name), kind.test(name, title, function, expected, true));
    }

    void map(String title) {
        tester.put(Shop.FOLDER + "/coverage.yaml", Shop.coverage("tests: [" + title + "]"));
    }

    /** Has the planner declare that a test file must be edited, and that it may lose these tests. */
    void declare(String name, String... lost) {
        plan += "tests_to_edit: [{file: %s, tests: %s, reason: planned}]\n"
                .formatted(kind.testFile(name), List.of(lost));
    }

    void size(String size) {
        plan += "size: " + size + "\n";
        planner.remove(Shop.FOLDER + "/specs/cart/spec.md");
        tester.remove(Shop.FOLDER + "/coverage.yaml");
    }

    ChangeReport delivered() {
        return shop.run(prepare());
    }

    PlumbException stopped() {
        return shop.stop(prepare());
    }

    long testRuns() {
        return TextFiles.read(shop.caller.userHome().resolve("runs")).lines().count();
    }

    private ScriptedAgent prepare() {
        Path home = shop.caller.userHome();
        AtomicFiles.write(home.resolve("once.sh"), TextFiles.resource(Trial.class, "once.sh"));
        AtomicFiles.write(home.resolve("luck"), luck + "\n");
        shop.caller = shop.caller.with(Map.of(
                "JAVA_HOME",
                System.getProperty("java.home"),
                "MAVEN_OPTS",
                "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xlog:disable -XX:+IgnoreUnrecognizedVMOptions -XX:+AutoCreateSharedArchive"
                        + " -XX:SharedArchiveFile=" + store.resolve("maven.jsa") + " -Dmaven.repo.local="
                        + System.getProperty("localRepository"),
                "PYTEST_DISABLE_PLUGIN_AUTOLOAD",
                "1",
                "npm_config_update_notifier",
                "false"));
        shop.write(ConfigFile.PATH, """
                autonomy: autonomous
                limits: {returnsPerPhase: %d}
                testing:
                  command: sh ~/once.sh '%s' '%s' %s
                  reports: ['%3$s']
                  flakyReruns: %d
                """.formatted(returns, store, kind.reports, kind.command, reruns));
        base.put(kind.productFile, kind.product(before));
        implementer.putIfAbsent(kind.productFile, kind.product(after));
        apply(base, shop.root);
        shop.commit();
        agent = new ScriptedAgent(planner, Map.of(), Map.of())
                .as("planner", turn -> turn.result = plan)
                .as("tester", turn -> apply(tester, turn.task.caller().directory()))
                .as("implementer", turn -> apply(implementer, turn.task.caller().directory()))
                .as(
                        "reviewer",
                        turn -> turn.result =
                                "dispositions: [{item: D1, disposition: satisfied}, {item: G1, disposition: satisfied}]");
        return agent;
    }

    private static void apply(Map<String, String> files, Path root) {
        files.forEach((path, text) -> {
            if (text == null) {
                Folders.delete(root.resolve(path));
            } else {
                AtomicFiles.write(root.resolve(path), text.replace("@HERE@", root.toString()));
            }
        });
    }
}
