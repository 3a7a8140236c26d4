package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Finds calls of package scripts and make targets that the project does not have. */
public final class Scripts {
    private static final Pattern NODE =
            Pattern.compile("\\b(?:(?:npm|pnpm|yarn|bun) run(?:-script)? |npm (?=test\\b))(\\w[\\w:.-]*+)(?![/<{*])");
    private static final Pattern MAKE = Pattern.compile("(?m)(?:^|[$;&] )make (\\w[\\w.-]*+)(?![=/<{*])");

    private final Set<String> scripts = new HashSet<>();
    private final Set<String> makeWords = new HashSet<>();

    /** Every package and makefile counts, since a command may be meant for a subfolder. */
    public Scripts(Git git) {
        for (String path :
                git.fields("ls-files", "-zco", "--exclude-standard", "*package.json", ":(icase)*makefile", "*.mk")) {
            try {
                String text = TextFiles.read(git.directory().resolve(path));
                if (path.endsWith(".json")) {
                    JsonNode manifest = Json.parse(text);
                    // Yarn and Bun run a dependency's program by the same words.
                    Stream.of("scripts", "dependencies", "devDependencies")
                            .forEach(key -> scripts.addAll(manifest.path(key).propertyNames()));
                } else {
                    makeWords.addAll(List.of(text.split("[^\\w.-]+")));
                }
            } catch (PlumbException | JacksonException e) {
                // A broken or deleted file defines nothing.
            }
        }
    }

    /** Each as it is written, such as {@code npm run lint}. */
    public List<String> missingIn(String code) {
        return Stream.concat(missing(NODE, code, scripts), missing(MAKE, code, makeWords))
                .distinct()
                .toList();
    }

    private static Stream<String> missing(Pattern call, String code, Set<String> known) {
        return call.matcher(code)
                .results()
                .filter(match -> !known.contains(match.group(1)))
                .map(match -> match.group().replaceFirst("^[$;&] ", ""));
    }
}
