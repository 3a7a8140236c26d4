package dev.plumbline.agents.hosts;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Rows in a YAML list of patches. A row replaces all settings of an earlier one with its id, so none may be the user's. */
final class PatchSection extends Section {
    /** A new file holds an empty list, which rows cannot follow; and without any list it does not load. */
    private static final String EMPTY = "[]";

    private static final String SET_ASIDE = "# plumb:empty " + EMPTY;

    PatchSection() {
        super("# ", "");
    }

    @Override
    public String put(String text, List<String> slot, String content, Map<String, String> before) {
        List<String> own = ids(read(text, slot).isPresent() ? super.remove(text, slot, before) : text);
        List<String> ours = ids(content);
        ours.stream().filter(own::contains).findFirst().ifPresent(id -> {
            throw new Unfit(
                    "The file has its own row '" + id + "', whose settings Plumbline's would replace.",
                    "Remove that row, or leave the option out and add these settings to yours:\n" + content);
        });
        String edited = super.put(text.replaceFirst("(?m)^" + Pattern.quote(EMPTY), SET_ASIDE), slot, content, before);
        var _ = ids(edited);
        return edited;
    }

    @Override
    public String remove(String text, List<String> slot, Map<String, String> before) {
        String rest = super.remove(text, slot, before);
        if (root(rest).isPresent()) {
            return rest.replaceFirst("(?m)^" + Pattern.quote(SET_ASIDE) + "(\r?\n)?", "");
        }
        return rest.replace(SET_ASIDE, EMPTY);
    }

    private static List<String> ids(String text) {
        return root(text).stream()
                .flatMap(root -> root instanceof SequenceNode list ? list.getValue().stream() : notAList(""))
                .flatMap(row -> row instanceof MappingNode keys ? keys.getValue().stream() : Stream.empty())
                .filter(entry -> scalar(entry.getKeyNode()).equals("id"))
                .map(entry -> scalar(entry.getValueNode()))
                .toList();
    }

    private static Optional<Node> root(String text) {
        try {
            return new Yaml(text, "", "").root();
        } catch (PlumbException e) {
            return notAList(" " + e.diagnostics().getFirst().message()).findFirst();
        }
    }

    private static Stream<Node> notAList(String detail) {
        throw new Unfit(
                "The file is not a YAML list that rows can be added to." + detail,
                "Start each row with '- ' in the first column.");
    }

    private static String scalar(Node node) {
        return node instanceof ScalarNode value ? value.getValue() : "";
    }
}
