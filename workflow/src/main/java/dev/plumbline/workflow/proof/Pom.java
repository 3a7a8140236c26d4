package dev.plumbline.workflow.proof;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** What a pom.xml says about tests: directly, through a property, in a profile, or by its choice of parent. */
final class Pom {
    private static final Pattern SETTING = Pattern.compile(
            ".*/parent/(?:groupId|artifactId|relativePath)|.*/build/(?:directory|extensions)"
                    + "|.*/(?:test(?:SourceDirectory|OutputDirectory|Resources|Excludes|Includes)|targetPath|systemPath)");
    private static final Pattern TEST_PLUGIN = Pattern.compile("maven-(?:surefire|failsafe)-plugin");

    /** These run whatever their configuration says. */
    private static final Pattern SCRIPT_PLUGIN =
            Pattern.compile(".*(?:antrun|exec-|groovy|gmaven|script|properties-).*");

    /** The properties that Surefire and Failsafe read by themselves. */
    private static final Pattern TEST_PROPERTY = Pattern.compile(
            "(?!.*[vV]ersion$)(?:skip(?:Tests|ITs|Exec)|(?:it\\.)?test|groups|excludedGroups|argLine|jvm|enableAssertions"
                    + "|testFailureIgnore|disableXmlReport|dependenciesToScan|(?:maven\\.test|surefire|failsafe|junit)\\..*)");

    private static final Pattern REFERENCE = Pattern.compile("[$@]\\{([^}]+)}");
    private static final int MAX_DEPTH = 100;

    private record Property(String name, String text) {}

    private final List<String> settings = new ArrayList<>();
    private final List<Property> properties = new ArrayList<>();

    Pom(String text) {
        try {
            var factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", MAX_DEPTH);
            var parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            // Maven also takes a DOCTYPE and the entities of HTML.
            String plain = text.replaceAll("^\uFEFF|<!DOCTYPE[^>\\[]*>", "").replaceAll("&(?=\\w+;)", "&amp;");
            if (!plain.isBlank()) {
                collect(parser.parse(new InputSource(new StringReader(plain))).getDocumentElement(), "");
            }
        } catch (SAXException | IOException e) {
            // What cannot be read may say anything.
            settings.add(text);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** {@code others} are the project's poms, whose test settings may refer to this one's properties. */
    boolean testsDifferIn(Pom next, Supplier<List<Pom>> others) {
        if (!settings.equals(next.settings)) {
            return true;
        }
        if (properties.equals(next.properties)) {
            return false;
        }
        Set<String> used = usedProperties(
                Stream.concat(Stream.of(this), others.get().stream()).toList());
        return !properties(used).toList().equals(next.properties(used).toList());
    }

    private static Set<String> usedProperties(List<Pom> poms) {
        Set<String> used = new HashSet<>();
        List<String> found;
        do {
            found = poms.stream()
                    .flatMap(pom -> Stream.concat(pom.settings.stream(), pom.properties(used)))
                    .flatMap(text -> REFERENCE.matcher(text).results())
                    .map(reference -> reference.group(1))
                    .toList();
        } while (used.addAll(found));
        return used;
    }

    private Stream<String> properties(Set<String> used) {
        return properties.stream()
                .filter(property -> used.contains(property.name())
                        || TEST_PROPERTY.matcher(property.name()).matches())
                .map(Property::text)
                .sorted();
    }

    /** A profile's place includes its name and activation, which decide whether its settings apply. */
    private void collect(Element element, String above) {
        String name = element.getTagName();
        String place = above + "/" + name
                + (name.equals("profile") ? textOf(element, "id") + textOf(element, "activation") : "");
        if (above.endsWith("/properties")) {
            properties.add(new Property(name, place + "=" + text(element)));
        } else if (SETTING.matcher(place).matches() || (name.equals("plugin") && reachesTests(element))) {
            settings.add(place + "=" + text(element));
        } else {
            children(element).forEach(child -> collect(child, place));
        }
    }

    private static boolean reachesTests(Element plugin) {
        String artifact = textOf(plugin, "artifactId");
        return TEST_PLUGIN.matcher(artifact).matches()
                || (SCRIPT_PLUGIN.matcher(artifact).matches()
                        && !textOf(plugin, "executions").isEmpty())
                || Stream.of("phase", "goal")
                        .flatMap(tag -> elements(plugin.getElementsByTagName(tag)))
                        .anyMatch(step -> text(step).toLowerCase(Locale.ROOT).contains("test"));
    }

    private static String textOf(Element parent, String child) {
        return children(parent)
                .filter(each -> each.getTagName().equals(child))
                .map(Pom::text)
                .collect(joining());
    }

    /** Without comments and layout. */
    private static String text(Element element) {
        String attributes = IntStream.range(0, element.getAttributes().getLength())
                .mapToObj(index -> element.getAttributes().item(index) + " ")
                .collect(joining());
        String inner = children(element)
                .map(child -> child.getTagName() + "(" + text(child) + ")")
                .collect(joining());
        return attributes + (inner.isEmpty() ? element.getTextContent().strip().replaceAll("\\s+", " ") : inner);
    }

    private static Stream<Element> children(Element parent) {
        return elements(parent.getChildNodes());
    }

    private static Stream<Element> elements(NodeList nodes) {
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(Element.class::isInstance)
                .map(Element.class::cast);
    }
}
