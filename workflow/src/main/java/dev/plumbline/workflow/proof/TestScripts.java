package dev.plumbline.workflow.proof;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.data.Json;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The npm scripts and the files that the test command reaches. */
final class TestScripts {
    private static final Pattern WORD = Pattern.compile("[^\\s\"'`=;&|()<>]+");
    private static final List<String> RUNNER_SETTINGS =
            List.of("jest", "jest-junit", "mocha", "vitest", "ava", "tap", "config");
    private static final List<String> DEPENDENCIES =
            List.of("dependencies", "devDependencies", "optionalDependencies", "overrides", "resolutions", "imports");
    private static final Pattern TEST_LIBRARY = Pattern.compile(
            "#?(?:assert|expect|chai|should|sinon|supertest|jest(?:-.*)?|mocha(?:-.*)?|vitest|ava|tap|@(?:jest|vitest|playwright|testing-library)/.*)");

    /** Another package, a folder or a repository, as opposed to a version. */
    private static final Pattern SUBSTITUTE = Pattern.compile("^(?:npm|file|link|portal|git\\S*):|/");

    /** Scripts also name product code, to build or lint it, so there only files that look like tooling count. */
    private static final Pattern TOOLING = Pattern.compile("(?i)test|spec|config|setup|reporter|^scripts/|\\.sh$");

    /** npm runs these by itself on install, which is before the tests. */
    private static final List<String> INSTALL_SCRIPTS = List.of("install", "prepare");

    private final Set<String> commandWords;
    private final Set<String> scriptWords = new HashSet<>();

    TestScripts(String commands, String packageJson) {
        commandWords = words(commands);
        reached(read(packageJson)).values().forEach(script -> scriptWords.addAll(words(script)));
    }

    boolean names(String path) {
        return commandWords.contains(path)
                || (scriptWords.contains(path) && TOOLING.matcher(path).find());
    }

    /** What a package.json says about tests. */
    List<String> partsOf(String packageJson) {
        JsonNode manifest = read(packageJson);
        Stream<String> substitutes = DEPENDENCIES.stream()
                .flatMap(key -> manifest.path(key).propertyStream())
                .filter(entry -> TEST_LIBRARY.matcher(entry.getKey()).matches()
                        && SUBSTITUTE.matcher(entry.getValue().asString("")).find())
                .map(Object::toString);
        return Stream.of(
                        reached(manifest).entrySet().stream().map(Object::toString),
                        RUNNER_SETTINGS.stream().filter(manifest::has).map(key -> key + manifest.get(key)),
                        substitutes)
                .flatMap(Function.identity())
                .toList();
    }

    private Map<String, String> reached(JsonNode manifest) {
        Map<String, String> reached = new TreeMap<>();
        Deque<String> names = new ArrayDeque<>(commandWords);
        // The top script of a workspace names the scripts of its packages.
        names.addAll(scriptWords);
        names.addAll(INSTALL_SCRIPTS);
        while (!names.isEmpty()) {
            String name = names.pop();
            for (String script : List.of("pre" + name, name, "post" + name)) {
                JsonNode body = manifest.path("scripts").path(script);
                if (body.isString() && reached.put(script, body.asString()) == null) {
                    names.addAll(words(body.asString()));
                }
            }
        }
        return reached;
    }

    private static Set<String> words(String commands) {
        return WORD.matcher(commands)
                .results()
                .map(word -> word.group().replaceFirst("^\\./", ""))
                .collect(Collectors.toSet());
    }

    private static JsonNode read(String packageJson) {
        try {
            return Json.MAPPER.readTree(packageJson.getBytes(UTF_8));
        } catch (JacksonException e) {
            // A broken manifest has lost its scripts, and is judged as that.
            return Json.object();
        }
    }
}
