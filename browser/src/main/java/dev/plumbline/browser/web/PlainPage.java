package dev.plumbline.browser.web;

import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;

/**
 * What a resource says to a reader.
 *
 * @param needsRendering whether it is only a shell, which scripts fill or leave
 */
public record PlainPage(String title, String text, boolean needsRendering) {
    /** With fewer characters than this, a page that has scripts most likely gets its content from them. */
    private static final int LEAST_CONTENT = 200;

    /** A longer page that asks for scripts has content all the same. */
    private static final int LONGEST_EXCUSE = 1000;

    private static final String UNSEEN = "script, style, template, noscript, svg, canvas, iframe, select, datalist,"
            + " dialog:not([open]), [hidden]:not([hidden=until-found]), [style~=(?i)display:\\s*none]";
    private static final String SURROUNDINGS = "nav, body > footer, [role=navigation], [role=contentinfo]";
    private static final Pattern ASKS_FOR_SCRIPTS =
            Pattern.compile("(?i)(enable|requires?|turn on|needs?)\\W.{0,30}javascript");

    static PlainPage of(Document page) {
        boolean scripted = page.selectFirst("script:not([type*=json]), frameset, iframe[src]") != null;
        boolean leaves = page.selectFirst("meta[http-equiv=refresh]") != null;
        boolean excuses = ASKS_FOR_SCRIPTS.matcher(page.body().text()).find();
        Element body = page.body();
        body.select(UNSEEN).stream().filter(unseen -> !unseen.equals(body)).forEach(Element::remove);
        Element content = content(body);
        int length = content.text().length();
        boolean hollow = length < (excuses ? LONGEST_EXCUSE : LEAST_CONTENT);
        return new PlainPage(page.title(), Prose.of(content), hollow && (scripted || leaves));
    }

    private static Element content(Element body) {
        Elements main = body.select("main, [role=main]");
        if (main.size() == 1) {
            return main.getFirst();
        }
        Elements surroundings = body.select(SURROUNDINGS);
        // An index may be nothing but navigation.
        if (surroundings.text().length() < body.text().length()) {
            surroundings.remove();
        }
        return body;
    }
}
