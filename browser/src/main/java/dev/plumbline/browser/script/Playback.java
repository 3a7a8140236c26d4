package dev.plumbline.browser.script;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Console;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** How far a batch got. */
public record Playback(
        String source,
        List<Step> done,
        Duration time,
        @Nullable PlumbException failure) {
    public record Step(int line, String verb, Reply result) {}

    public record Steps(List<Step> steps) implements Reply {
        @Override
        public String text() {
            return steps.stream()
                    .map(step -> step.result().text().stripTrailing())
                    .collect(joining("\n"));
        }
    }

    /** Gives the results in that form, or throws the failure with them. */
    public Reply reply(Reply results) {
        if (failure != null) {
            throw new PlumbException(failure.status(), failure.diagnostics(), results);
        }
        return results;
    }

    /** One test case, named after the file: a walkthrough passes or fails as a whole. */
    public String junitXml() {
        var text = new StringWriter();
        String seconds = String.valueOf(time.toMillis() / 1000.0);
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "walkthroughs");
            xml.writeAttribute("tests", "1");
            xml.writeAttribute("failures", failure == null ? "0" : "1");
            xml.writeAttribute("time", seconds);
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", "walkthroughs");
            xml.writeAttribute("name", legal(source));
            xml.writeAttribute("file", legal(source));
            xml.writeAttribute("time", seconds);
            if (failure != null) {
                xml.writeStartElement("failure");
                xml.writeAttribute(
                        "message", legal(failure.diagnostics().getFirst().message()));
                xml.writeCharacters(legal(String.valueOf(failure.getMessage())));
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    /** XML has no way to write these characters. */
    private static String legal(String text) {
        return Console.printable(text).replaceAll("[\\uFFFE\\uFFFF\\p{Cs}]", "\uFFFD");
    }
}
