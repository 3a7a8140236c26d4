package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class TabsTest extends PageFixture {
    @Test
    void aPopupIsNamedAndItsOpenersRefsDoNotActInIt() {
        String popup = site.crossSitePage("<title>Pay</title><button onclick=close()>Done</button>");
        open("<button onclick=\"hit('opener');window.open('" + popup + "')\">Open</button>");
        String opener = current();
        String button = ref("Open");

        String tab = opened(plumb.ok("click", button), popup);
        assertThat(current()).isEqualTo(opener);
        assertThat(plumb.ok("page", "switch", tab)).endsWith("title: Pay");
        assertThat(plumb.ok("pages")).contains("* " + tab + " " + popup + " \"Pay\"");
        assertThat(plumb.fails("click", button)).contains("BROWSER_REF_OTHER_TAB", "page switch " + opener);
        assertThat(hits()).containsExactly("opener");

        plumb.ok("page", "close");
        assertThat(current()).isEqualTo(opener);
        assertThat(plumb.fails("page", "switch", tab)).contains("BROWSER_TAB_UNKNOWN");
    }

    @Test
    void linksAndBlankPopupsAreNamedToo() {
        String next = site.page("Next");
        open("<a target=_blank href=" + next
                + ">Link</a><button onclick=\"window.open().document.write('Hi')\">Blank</button>");

        opened(plumb.ok("click", "a"), next);
        plumb.ok("page", "switch", opened(plumb.ok("click", "button"), "about:blank"));
        assertThat(outline()).isEqualTo("Hi");
    }

    @Test
    void closingTheLastTabLeavesANewOne() {
        open("Last");
        while (plumb.ok("pages").lines().count() > 1) {
            plumb.ok("page", "close");
        }
        int last = Integer.parseInt(current());

        assertThat(plumb.ok("page", "close")).matches("\\* \\d+ about:blank");
        assertThat(Integer.parseInt(current())).isGreaterThan(last);
        open("Again");
        assertThat(outline()).isEqualTo("Again");
    }

    @Test
    void aDeviceAndASchemeHoldForLaterTabsAndTheirFrames() {
        String probe = """
                <meta name=viewport content='width=device-width'><script>hit([screen.width, devicePixelRatio,
                navigator.maxTouchPoints > 0, navigator.userAgent.includes('iPhone'),
                matchMedia('(prefers-color-scheme: dark)').matches])</script>""";
        String page = site.page(probe + "<iframe src=" + site.crossSitePage(probe) + "></iframe>");
        plumb.ok("device", "iPhone 15");
        plumb.ok("color-scheme", "dark");

        plumb.ok("page", "new", page);
        assertThat(hits()).containsExactly("393,3,true,true,true", "393,3,true,true,true");

        plumb.ok("viewport", "800x600", "--scale", "2");
        plumb.ok("color-scheme", "none");
        plumb.ok("reload");
        assertThat(hits()).containsExactly("800,2,false,false,false", "800,2,false,false,false");
    }

    @Test
    void aNewViewportShowsWhatTheLayoutChanged() {
        plumb.ok("viewport", "1280x720");
        open("<p id=p>Wide</p><script>onresize=()=>p.textContent=innerWidth+' by '+innerHeight</script>");

        assertThat(plumb.ok("viewport", "400x300")).contains("+ 400 by 300");
        assertThat(plumb.fails("viewport", "0x300")).contains("BAD_USAGE");
        assertThat(plumb.fails("device", "pixl 7")).contains("Did you mean 'pixel-7'");
        plumb.ok("device", "desktop");
    }

    private static String current() {
        return plumb.ok("pages").split("\\* ", 2)[1].split(" ", 2)[0];
    }

    private static String opened(String reply, String url) {
        Matcher line = Pattern.compile("tab: opened " + Pattern.quote(url) + " as tab (\\d+)")
                .matcher(reply);
        assertThat(line.find()).as(reply).isTrue();
        return line.group(1);
    }
}
