package dev.plumbline.browser.script;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.act.Navigation;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.session.Trail;
import dev.plumbline.browser.snapshot.Snapshot;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.browser.verbs.Secret;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Spelling;
import dev.plumbline.core.command.Verb;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a command as a walkthrough's line: roles and names for its refs, variables for its secrets. */
public final class Recorder {
    private static final Pattern CONTROL =
            Pattern.compile("^\\s*([a-z]+)(?: (\"(?:[^\"\\\\]|\\\\.)*+\"))? \\[e(\\d+)]");

    private final Record verb;
    private final Trail trail;
    private final Redactor redactor;

    /** By ref, as it was typed; empty if no snapshot shows it. */
    private final Map<String, Optional<String>> durableTargets = new HashMap<>();

    /** Call it before the command, which may take its target away. */
    public Recorder(Record verb, Browser browser, Deadline deadline) {
        this.verb = verb;
        trail = browser.trail();
        redactor = browser.shared().redactor();
        Spelling.forEachValue(verb, (component, value) -> {
            Target target = namesTarget(component) ? Target.parse(value) : null;
            if (target != null
                    && target.kind() == Target.Kind.REF
                    && browser.shared().dialogs().waiting().isEmpty()) {
                View tab = browser.tab(deadline);
                durableTargets.put(
                        value,
                        durable(target.value(), tab.lastSeen())
                                .or(() -> Attempts.orGiveUp(() -> Snapshot.take(tab.page(), deadline))
                                        .flatMap(now -> durable(target.value(), now.lines()))));
            }
        });
    }

    /** Call it once the command has succeeded, when its passwords are known. */
    public void note() {
        String name = Batch.nameOf(requireNonNull(verb.getClass().getAnnotation(Verb.class)));
        trail.add((name + " " + Words.join(Spelling.of(verb, this::rewrite))).strip());
    }

    /** The file's text. Addresses on the site of {@code baseUrl} become relative, so that it replays on any port. */
    public static String text(Trail trail, Optional<String> baseUrl) {
        Pattern base = Pattern.compile(baseUrl.map(url -> "^((?:goto|page new) '?)"
                        + Pattern.quote(Navigation.url(url).replaceFirst("(?<=[^/:])/.*", "")) + "(?:/|(?=[?#' ]|$))")
                .orElse("(?!)"));
        return Stream.concat(
                        IntStream.rangeClosed(1, trail.secretCount())
                                .mapToObj(number -> "# Needs the variable " + Words.SECRET_PREFIX + number + "."),
                        trail.lines().stream().map(line -> base.matcher(line).replaceFirst("$1/")))
                .collect(joining("\n", "", "\n"));
    }

    private Optional<String> rewrite(RecordComponent component, String value) {
        if (component.getDeclaringRecord() == SessionOptions.class) {
            return Optional.of(value).filter(_ -> component.getName().equals("timeout"));
        }
        if (namesTarget(component)) {
            return durableTargets
                    .getOrDefault(value, Optional.of(value))
                    .or(() -> lost("No snapshot gives a role and a name for " + value + "."));
        }
        if (component.getName().equals("code") && value.equals("-")) {
            return lost("A script came from stdin.");
        }
        boolean secret = component.isAnnotationPresent(Secret.class)
                || redactor.knows(value)
                || !redactor.mask(value).equals(value);
        return Optional.of(secret ? Words.secret(trail.numberOf(value)) : value);
    }

    private Optional<String> lost(String reason) {
        trail.breakOff(reason);
        return Optional.empty();
    }

    private static Optional<String> durable(String ref, List<String> snapshot) {
        return controls(snapshot, "[e" + ref + "]")
                .filter(control -> control.group(3).equals(ref))
                .findFirst()
                .map(own -> {
                    List<String> alike = controls(snapshot, own.group(1) + " " + requireNonNullElse(own.group(2), "["))
                            .filter(control -> control.group(1).equals(own.group(1))
                                    && Objects.equals(control.group(2), own.group(2)))
                            .map(control -> control.group(3))
                            .toList();
                    return "aria=" + own.group(1) + " " + requireNonNullElse(own.group(2), "\"\"")
                            + (alike.size() == 1 ? "" : " >> nth=" + (alike.indexOf(ref) + 1));
                });
    }

    /** The plain search first: a large page has thousands of lines, and this is on every action's path. */
    private static Stream<MatchResult> controls(List<String> snapshot, String containing) {
        return snapshot.stream()
                .filter(line -> line.contains(containing))
                .flatMap(line -> CONTROL.matcher(line).results());
    }

    private static boolean namesTarget(RecordComponent component) {
        Arg argument = component.getAnnotation(Arg.class);
        return (argument != null
                        ? argument.value()
                        : requireNonNull(component.getAnnotation(Option.class)).value())
                .startsWith(Target.HELP);
    }
}
