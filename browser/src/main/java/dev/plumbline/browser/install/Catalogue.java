package dev.plumbline.browser.install;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Where Google publishes builds. A mirror serves the same paths under one address. */
public record Catalogue(Web web, @Nullable String mirror) {
    private static final String VERSIONS = "https://googlechromelabs.github.io/chrome-for-testing";
    private static final String ARCHIVES = "https://storage.googleapis.com/chrome-for-testing-public";
    private static final String SNAPSHOTS = "https://storage.googleapis.com/chromium-browser-snapshots";

    private static final String VERSION = "\\d+(\\.\\d+){3}";
    private static final String NUMBER = "\\d+";
    private static final Map<String, String> CHANNELS =
            Map.of("latest", "Stable", "stable", "Stable", "beta", "Beta", "dev", "Dev", "canary", "Canary");

    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
    private static final boolean ARM = System.getProperty("os.arch").equals("aarch64");

    /** An exact build is taken as it is, with no request. */
    public Release resolve(Product browser, @Nullable String build) {
        String wanted = requireNonNullElse(build, "latest").toLowerCase(Locale.ROOT);
        return new Release(browser, browser == Product.CHROMIUM ? revision(wanted) : version(wanted));
    }

    public void download(Release release, Path file) {
        String platform = MAC ? (ARM ? "mac-arm64" : "mac-x64") : (ARM ? "linux-arm64" : "linux64");
        String url = release.browser() == Product.CHROMIUM
                ? "%s/%s/chrome-%s.zip".formatted(snapshots(), release.build(), MAC ? "mac" : "linux")
                : "%s/%s/%s/%s-%s.zip"
                        .formatted(at(ARCHIVES), release.build(), platform, Names.of(release.browser()), platform);
        web.download(url, file, release.label());
    }

    private String version(String wanted) {
        if (wanted.matches(VERSION)) {
            return wanted;
        }
        if (wanted.matches(NUMBER)) {
            return lookUp("latest-versions-per-milestone.json", "/milestones/" + wanted, wanted);
        }
        if (!CHANNELS.containsKey(wanted)) {
            throw unknown(
                    wanted, "stable, beta, dev, canary, a milestone such as 140, or a version such as 140.0.7339.82");
        }
        return lookUp("last-known-good-versions.json", "/channels/" + CHANNELS.get(wanted), wanted);
    }

    private String lookUp(String list, String pointer, String wanted) {
        String url = at(VERSIONS) + "/" + list;
        try {
            return checked(Json.parse(web.text(url)).at(pointer + "/version").asString(""), VERSION, url, wanted);
        } catch (JacksonException e) {
            throw Web.failed(url, "the answer is not the list of versions");
        }
    }

    private String revision(String wanted) {
        if (wanted.matches(NUMBER)) {
            return wanted;
        }
        if (!wanted.equals("latest")) {
            throw unknown(wanted, "latest, or a revision such as 1500000");
        }
        String url = snapshots() + "/LAST_CHANGE";
        return checked(web.text(url).strip(), NUMBER, url, wanted);
    }

    private String snapshots() {
        if (ARM && !MAC) {
            throw new PlumbException(
                    Shelf.FAILED, "Chromium has no snapshots for Linux on ARM.", "Install the system's own package.");
        }
        return at(SNAPSHOTS) + "/" + (MAC ? (ARM ? "Mac_Arm" : "Mac") : "Linux_x64");
    }

    private String at(String usual) {
        return mirror == null ? usual : mirror.replaceFirst("/+$", "");
    }

    /** The answer becomes a folder's name. */
    private static String checked(String answer, String pattern, String url, String wanted) {
        if (!answer.matches(pattern)) {
            throw Web.failed(url, "it names no build for '" + wanted + "'");
        }
        return answer;
    }

    private static PlumbException unknown(String wanted, String valid) {
        return PlumbException.usage("BAD_USAGE", "BUILD cannot be '" + wanted + "'.", "Use " + valid + ".");
    }
}
