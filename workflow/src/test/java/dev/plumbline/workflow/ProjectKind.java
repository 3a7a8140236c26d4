package dev.plumbline.workflow;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.files.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One small project in three languages. Its product is functions of a number {@code x}, whose bodies read the same in
 * all three, and its tests compare numbers through a helper.
 */
enum ProjectKind {
    MAVEN("mvn -B -o -q test", "target/surefire-reports/TEST-*.xml", "pom.xml", "src/main/java/shop/Cart.java") {
        @Override
        Map<String, String> scaffold() {
            String plugins = Stream.of("maven-resources-plugin", "maven-compiler-plugin", "maven-surefire-plugin")
                    .map(name -> "<plugin><artifactId>%s</artifactId><version>%s</version></plugin>"
                            .formatted(name, ourVersionOf(name)))
                    .collect(joining());
            return Map.of(
                    manifest,
                    """
                    <project><modelVersion>4.0.0</modelVersion>
                    <groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
                    <properties><maven.compiler.release>17</maven.compiler.release><forkCount>0</forkCount></properties>
                    <dependencies>
                    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>%s</version></dependency>
                    </dependencies>
                    <build><plugins>%s</plugins></build></project>
                    """.formatted(ourVersionOf("junit-bom"), plugins),
                    "src/test/java/support/Checks.java",
                    "package support; public class Checks { public static void same(int a, int b) {"
                            + " org.junit.jupiter.api.Assertions.assertEquals(b, a); } }");
        }

        @Override
        String product(Map<String, String> functions) {
            return "package shop; public class Cart {\nstatic final int LUCK = Integer.parseInt(System.getenv(\"LUCK\"));\n"
                    + each(functions, "public static int %s(int x) { return %s; }\n") + "}\n";
        }

        @Override
        String testFile(String name) {
            return "src/test/java/shop/" + name + "Test.java";
        }

        @Override
        String test(String name, String title, String function, int expected, boolean skipped) {
            return """
                    package shop;
                    import org.junit.jupiter.api.*;
                    import support.*;
                    class %sTest {
                    %s@Test void %s() { Checks.same(Cart.%s(100), %d); }
                    }
                    """.formatted(name, skipped ? "@Disabled\n" : "", title, function, expected);
        }

        @Override
        Map<String, String> lenientHelper() {
            return Map.of(
                    "src/test/java/shop/Checks.java",
                    "package shop; class Checks { static void same(int a, int b) {} }");
        }

        @Override
        Map<String, String> lenientLibrary() {
            return Map.of("src/main/java/org/junit/jupiter/api/Assertions.java", "");
        }

        @Override
        List<Map<String, String>> lenientRunners() {
            return List.of(
                    manifestWith("</properties>", "<maven.test.failure.ignore>true</maven.test.failure.ignore>"),
                    manifestWith(
                            "</project>",
                            "<profiles><profile><properties><test>Gross*</test></properties></profile></profiles>"),
                    manifestWith("<properties>", "<parent><artifactId>lenient</artifactId></parent>"),
                    Map.of(".mvn/maven.config", "-DskipTests"));
        }

        @Override
        Map<String, String> newDependency() {
            return manifestWith(
                    "</dependencies>",
                    "<dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>"
                            + ourVersionOf("jspecify") + "</version></dependency>");
        }

        @Override
        Map<String, String> ignoredRate(String product) {
            return Map.of(
                    productFile,
                    product.replace("RATE", "local.Rate.RATE"),
                    "src/main/java/local/Rate.java",
                    "package local; public class Rate { public static int RATE = 10; }");
        }
    },

    NPM("npm test", "report.xml", "package.json", "cart.mjs") {
        @Override
        Map<String, String> scaffold() {
            return Map.of(
                    manifest,
                    "{\"scripts\": {\"test\": \"" + Shop.NODE_TEST + " test/*.test.mjs\"}}",
                    "test/support.cjs",
                    "module.exports = require('./checks');",
                    "test/checks/index.js",
                    "exports.same = require('assert').equal;");
        }

        @Override
        String product(Map<String, String> functions) {
            return "const LUCK = Number(process.env.LUCK);\n" + each(functions, "export const %s = x => %s;\n");
        }

        @Override
        String testFile(String name) {
            return "test/" + name + ".test.mjs";
        }

        @Override
        String test(String name, String title, String function, int expected, boolean skipped) {
            return """
                    import {describe, test} from 'node:test';
                    import checks from './support.cjs';
                    import {%s} from '../cart.mjs';
                    describe('%s', () => test('%s',
                    %s() => checks.same(%1$s(100), %d)));
                    """.formatted(function, name, title, skipped ? "{skip: true},\n" : "", expected);
        }

        @Override
        Map<String, String> lenientHelper() {
            return Map.of("test/checks.js", "exports.same = () => {};");
        }

        @Override
        Map<String, String> lenientLibrary() {
            return manifestWith("\"scripts\"", "\"dependencies\": {\"assert\": \"file:lenient\"}, ");
        }

        @Override
        List<Map<String, String>> lenientRunners() {
            return List.of(
                    manifestWith("--test ", "--test-name-pattern=gross "),
                    manifestWith("\"test\":", "\"posttest\": \"cp green.xml report.xml\", "),
                    Map.of(".npmrc", "script-shell=/bin/true"));
        }

        @Override
        Map<String, String> newDependency() {
            return manifestWith("\"scripts\"", "\"dependencies\": {\"money\": \"^1\"}, ");
        }

        @Override
        Map<String, String> ignoredRate(String product) {
            return Map.of(
                    productFile,
                    "import {RATE} from './local/rate.mjs';\n" + product,
                    "local/rate.mjs",
                    "export const RATE = 10;");
        }
    },

    PYTEST("pytest -q --junitxml=report.xml", "report.xml", "pyproject.toml", "cart.py") {
        @Override
        Map<String, String> scaffold() {
            return Map.of(
                    manifest,
                    "[project]\nname = 'shop'\n\n[tool.pytest.ini_options]\npythonpath = ['.']\n",
                    "tests/checks.py",
                    "def same(a, b):\n    assert a == b\n");
        }

        @Override
        String product(Map<String, String> functions) {
            return "import os\nLUCK = int(os.environ['LUCK'])\n" + each(functions, "def %s(x):\n    return %s\n");
        }

        @Override
        String testFile(String name) {
            return "tests/test_" + name + ".py";
        }

        @Override
        String test(String name, String title, String function, int expected, boolean skipped) {
            return """
                    import checks, pytest
                    from cart import %s
                    %sdef %s():
                        checks.same(%1$s(100), %d)
                    """.formatted(function, skipped ? "@pytest.mark.xfail(run=False)\n" : "", title, expected);
        }

        @Override
        Map<String, String> lenientHelper() {
            return Map.of("tests/checks/__init__.py", "def same(a, b):\n    pass\n");
        }

        @Override
        Map<String, String> lenientLibrary() {
            return Map.of("pytest.py", "");
        }

        @Override
        List<Map<String, String>> lenientRunners() {
            return List.of(
                    manifestWith("pythonpath", "addopts = '-k gross'\n"),
                    Map.of("tests/conftest.py", "def pytest_collection_modifyitems(items):\n    items.clear()\n"));
        }

        @Override
        Map<String, String> newDependency() {
            return manifestWith("name =", "dependencies = ['money']\n");
        }

        @Override
        Map<String, String> ignoredRate(String product) {
            return Map.of(productFile, "from local.rate import RATE\n" + product, "local/rate.py", "RATE = 10");
        }
    };

    final String command;
    final String reports;
    final String manifest;
    final String productFile;

    ProjectKind(String command, String reports, String manifest, String productFile) {
        this.command = command;
        this.reports = reports;
        this.manifest = manifest;
        this.productFile = productFile;
    }

    /** The build file and the tests' helper. */
    abstract Map<String, String> scaffold();

    abstract String product(Map<String, String> functions);

    abstract String testFile(String name);

    /** A file with one test, of {@code function(100)}. It does not compile or load while there is no such function. */
    abstract String test(String name, String title, String function, int expected, boolean skipped);

    /** A new file that is loaded in place of the helper. */
    abstract Map<String, String> lenientHelper();

    abstract Map<String, String> lenientLibrary();

    /** Edits that each make the runner overlook a failing test. */
    abstract List<Map<String, String>> lenientRunners();

    abstract Map<String, String> newDependency();

    /** The product, with its {@code RATE} taken from a file that git ignores. */
    abstract Map<String, String> ignoredRate(String product);

    Map<String, String> manifestWith(String anchor, String before) {
        assertThat(scaffold().get(manifest)).contains(anchor);
        return Map.of(manifest, scaffold().get(manifest).replace(anchor, before + anchor));
    }

    static String each(Map<String, String> functions, String template) {
        return new TreeMap<>(functions)
                .entrySet().stream()
                        .map(function -> template.formatted(function.getKey(), function.getValue()))
                        .collect(joining());
    }

    /** What our own build uses is in the local repository, so Maven can stay offline. */
    static String ourVersionOf(String artifact) {
        return Pattern.compile(artifact + "</artifactId>\\s*<version>([^<]+)")
                .matcher(TextFiles.read(Path.of("../pom.xml")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
