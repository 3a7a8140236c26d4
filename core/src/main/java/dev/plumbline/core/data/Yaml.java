package dev.plumbline.core.data;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/**
 * A YAML (or JSON) text to be read into records, with errors that name the line.
 *
 * @param source names the text in diagnostics, usually by its path
 * @param code the diagnostic code for every fault in it
 */
public record Yaml(String text, String source, String code) {
    private static final int MAX_CHARACTERS = 16 << 20;

    /** Fails on a key that the record does not have, naming the nearest that it has. */
    public <R extends Record> R as(Class<R> type) {
        return new YamlBinder(this, true).bind(root().orElse(null), type);
    }

    /** For text from agents and other tools, which may say more than we ask. */
    public <R extends Record> R ignoringUnknownKeys(Class<R> type) {
        return new YamlBinder(this, false).bind(root().orElse(null), type);
    }

    /** Reads one node of {@link #root()}, for formats whose outer keys are not fixed. */
    public <R extends Record> R partAs(Node part, Class<R> type) {
        return new YamlBinder(this, true).bind(part, type);
    }

    /** Like {@link #ignoringUnknownKeys}, for a caller that has read {@link #root()} already. */
    public <R extends Record> R partIgnoringUnknownKeys(@Nullable Node part, Class<R> type) {
        return new YamlBinder(this, false).bind(part, type);
    }

    /** The node tree with its source positions; empty if the text holds nothing. */
    public Optional<Node> root() {
        var settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                .setCodePointLimit(MAX_CHARACTERS)
                .build();
        String fix = "Correct the YAML: indent with spaces, and quote text that holds ': ' or starts with a symbol.";
        try {
            return new Composer(settings, new ParserImpl(settings, new StreamReader(settings, text))).getSingleNode();
        } catch (MarkedYamlEngineException e) {
            String message = "This is not valid YAML: " + e.getProblem() + ".";
            throw new PlumbException(Diagnostic.error(code, message, fix).at(source, line(e.getProblemMark())));
        } catch (YamlEngineException e) {
            throw new PlumbException(Diagnostic.error(code, "This is not valid YAML: " + e.getMessage(), fix)
                    .at(source));
        } catch (StackOverflowError e) {
            throw new PlumbException(Diagnostic.error(code, "The YAML is nested too deeply.", "Flatten it.")
                    .at(source));
        }
    }

    public Diagnostic error(@Nullable Node at, String message, String fix) {
        return Diagnostic.error(code, message, fix).at(source, at == null ? 1 : line(at.getStartMark()));
    }

    public static String write(Object value) {
        var settings = DumpSettings.builder()
                .setSchema(new CoreSchema())
                .setDefaultFlowStyle(FlowStyle.BLOCK)
                .setSplitLines(false)
                .build();
        return new Dump(settings).dumpToString(Json.MAPPER.readValue(Json.compact(value), Object.class));
    }

    private static int line(Optional<Mark> mark) {
        return mark.map(found -> found.getLine() + 1).orElse(1);
    }
}
