package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

@Verb(
        name = "browser pdf",
        summary = "Print the page to a PDF file and print its path",
        details = "Uses the page's print styles, with backgrounds. A paper size that the page sets wins.",
        daemon = true)
public record PdfVerb(
        @Arg("A .pdf file (default: a new one under PLUMB_HOME)") @Nullable
        String file,

        @Option("The paper") @Default("a4") Paper paper,
        @Option("Turn the paper on its side") boolean landscape,
        SessionOptions options)
        implements TabVerb {
    /** In inches. */
    public enum Paper {
        A4(8.27, 11.69),
        LETTER(8.5, 11);

        private final double width;
        private final double height;

        Paper(double width, double height) {
            this.width = width;
            this.height = height;
        }
    }

    public record Printed(String path) implements Reply {
        @Override
        public String text() {
            return path;
        }
    }

    @Override
    public Duration defaultTimeout() {
        return Duration.ofSeconds(30);
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        var destination = Destination.of(caller, file, "pdfs", List.of(".pdf"));
        var parameters = Map.of(
                "paperWidth",
                paper.width,
                "paperHeight",
                paper.height,
                "landscape",
                landscape,
                "printBackground",
                true,
                "preferCSSPageSize",
                true);
        return (tab, deadline) -> {
            JsonNode printed = tab.page().channel().call("Page.printToPDF", parameters, deadline);
            return new Printed(destination.write(
                    Base64.getDecoder().decode(printed.path("data").asString())));
        };
    }
}
