package dev.plumbline.specs.reports;

import static java.util.Objects.requireNonNullElse;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestCase.Outcome;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Streams JUnit XML. There is no standard for it: {@link JUnitNames} knows where each runner puts the titles. */
final class JUnitXml {
    private static final int MAX_DEPTH = 100;
    private static final XMLInputFactory FACTORY = factory();

    private final Report report;
    private String runName = "";

    JUnitXml(Report report) {
        this.report = report;
    }

    void read(InputStream input) {
        try {
            XMLStreamReader xml = FACTORY.createXMLStreamReader(new WithoutControlCharacters(input));
            while (xml.next() != XMLStreamConstants.START_ELEMENT) {
                if (xml.getEventType() == XMLStreamConstants.DTD) {
                    throw report.invalid(xml.getLocation().getLineNumber(), "A report may not have a DOCTYPE.");
                }
            }
            if (!xml.getLocalName().matches("testsuites?")) {
                throw report.invalid(1, "This is not JUnit XML: it starts with <" + xml.getLocalName() + ">.");
            }
            runName = xml.getLocalName().equals("testsuites") ? attribute(xml, "name") : "";
            readElement(xml, List.of(), null);
            // Two runs that wrote to one file must not pass for the first alone.
            while (xml.hasNext()) {
                xml.next();
            }
        } catch (XMLStreamException e) {
            String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
            throw report.invalid(line, "The report is not well-formed XML: " + cause);
        }
    }

    private void readElement(XMLStreamReader xml, List<String> suites, @Nullable String outerFile)
            throws XMLStreamException {
        String file = attribute(xml, "file").isEmpty() ? outerFile : attribute(xml, "file");
        if (xml.getLocalName().equals("testcase")) {
            readCase(xml, suites, file);
            return;
        }
        List<String> inner = xml.getLocalName().equals("testsuite")
                ? Stream.concat(suites.stream(), Stream.of(attribute(xml, "name")))
                        .toList()
                : suites;
        while (nextChild(xml)) {
            readElement(xml, inner, file);
        }
    }

    private void readCase(XMLStreamReader xml, List<String> suites, @Nullable String file) throws XMLStreamException {
        var names = JUnitNames.of(suites, attribute(xml, "classname"), attribute(xml, "name"), file);
        List<String> titles = Stream.of(List.of(runName), suites, List.of(attribute(xml, "name")))
                .flatMap(List::stream)
                .toList();
        Outcome declared = declaredOutcome(xml);
        Outcome outcome = Outcome.PASSED;
        String message = "";
        boolean todo = false;
        Map<String, String> properties = new HashMap<>();
        while (nextChild(xml)) {
            String element = xml.getLocalName();
            boolean failed = element.equals("failure") || element.equals("error");
            todo |= element.equals("skipped") && attribute(xml, "type").equals("todo");
            if ((failed && outcome != Outcome.FAILED) || (element.equals("skipped") && outcome == Outcome.PASSED)) {
                outcome = failed ? Outcome.FAILED : Outcome.SKIPPED;
                message = message(xml);
            } else if (element.matches("flaky(?:Failure|Error)") && outcome == Outcome.PASSED) {
                outcome = Outcome.FAILED;
                message = TestCase.RETRIED + message(xml);
            } else if (element.equals("properties")) {
                while (nextChild(xml)) {
                    properties.putIfAbsent(attribute(xml, "name"), attribute(xml, "value"));
                    readElement(xml, suites, file);
                }
            } else {
                readElement(xml, suites, file);
            }
        }
        // node:test runs a todo test and reports its failure, but does not count it.
        if (todo) {
            outcome = Outcome.SKIPPED;
        } else if (outcome == Outcome.PASSED && properties.containsKey("fail") && names.file() != null) {
            outcome = Outcome.SKIPPED;
            message = PlaywrightJson.EXPECTED_FAILURE;
        } else if (outcome == Outcome.PASSED) {
            outcome = declared;
        }
        TestCase test = report.testCase(names.suites(), names.name(), names.file(), outcome, message);
        report.add(new Report.Entry(test, titles, Map.copyOf(properties)));
    }

    /** GoogleTest and CTest mark a disabled test with an attribute alone. */
    private static Outcome declaredOutcome(XMLStreamReader xml) {
        return switch (attribute(xml, "status").toLowerCase(Locale.ROOT)) {
            case "notrun", "disabled", "skipped" -> Outcome.SKIPPED;
            case "fail", "failed" -> Outcome.FAILED;
            default -> Outcome.PASSED;
        };
    }

    /** Some runners put the cause in the attribute, some only a word such as "Failed" and the cause in the text. */
    private static String message(XMLStreamReader xml) throws XMLStreamException {
        String summary = attribute(xml, "message");
        var text = new StringBuilder();
        for (int depth = 1; depth > 0; ) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> depth++;
                case XMLStreamConstants.END_ELEMENT -> depth--;
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> Report.append(text, xml.getText());
                default -> {}
            }
        }
        boolean vague = summary.matches("(?i)|true|failed|skipped|collection failure");
        return vague ? text.toString() : summary;
    }

    private static boolean nextChild(XMLStreamReader xml) throws XMLStreamException {
        int event;
        do {
            event = xml.next();
        } while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT);
        return event == XMLStreamConstants.START_ELEMENT;
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return requireNonNullElse(xml.getAttributeValue(null, name), "").strip();
    }

    private static XMLInputFactory factory() {
        var factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, MAX_DEPTH);
        // An assertion's whole diff is written into an attribute.
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, TextFiles.MAX_BYTES);
        factory.setProperty(WstxInputProperties.P_ALLOW_XML11_ESCAPED_CHARS_IN_XML10, true);
        // Lazy parsing would throw its errors unchecked.
        factory.getConfig().doParseLazily(false);
        return factory;
    }

    /** node:test copies colour codes and other control characters into its XML, which forbids them. */
    private static final class WithoutControlCharacters extends FilterInputStream {
        WithoutControlCharacters(InputStream input) {
            super(input);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = super.read(bytes, offset, length);
            for (int i = offset; i < offset + count; i++) {
                if (bytes[i] >= 0 && bytes[i] < ' ' && bytes[i] != '\n' && bytes[i] != '\r') {
                    bytes[i] = ' ';
                }
            }
            return count;
        }
    }
}
