package dev.plumbline.workflow.forge;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A git remote that is on a server, without the user name and password that its URL may hold.
 *
 * @param scheme {@code https}, {@code http}, or {@code ssh} for every other way to reach it
 * @param port empty, or with its colon
 * @param prefix the folder that the server is mounted on: empty, or like {@code /git}
 */
public record RemoteUrl(String scheme, String host, String port, String prefix, String owner, String repo) {
    private static final String HOST = "(?<host>[a-z\\d_.-]+|\\[[\\da-f:]+])";
    private static final String PATH = "(?<prefix>[\\w.~/-]*/)?(?<owner>[\\w.-]+)/(?<repo>[\\w.-]+?)(?:\\.git)?/*";
    private static final Pattern URL =
            Pattern.compile("(?i)(?<scheme>[a-z+]+)://(?:[^/]*@)?" + HOST + "(?<port>:\\d{1,5})?/" + PATH);
    private static final Pattern SCP = Pattern.compile("(?i)(?:[^/:]*@)?" + HOST + ":(?!//)" + PATH);

    /** Empty for a folder, and for a URL that does not end in an owner and a repository. */
    public static Optional<RemoteUrl> parse(String url) {
        Matcher full = URL.matcher(url);
        Matcher parts = full.matches() ? full : SCP.matcher(url);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String host = parts.group("host").toLowerCase(Locale.ROOT);
        String scheme = full.matches() ? full.group("scheme").toLowerCase(Locale.ROOT) : "ssh";
        if (!scheme.matches("https?")) {
            return Optional.of(new RemoteUrl("ssh", host, "", "", parts.group("owner"), parts.group("repo")));
        }
        String prefix = ("/" + Objects.toString(full.group("prefix"), "")).replaceFirst("/+$", "");
        String port = Objects.toString(full.group("port"), "");
        return Optional.of(new RemoteUrl(scheme, host, port, prefix, full.group("owner"), full.group("repo")));
    }

    /** Over HTTPS, if it was over SSH. */
    public String withoutCredentials() {
        return origin() + prefix + "/" + owner + "/" + repo + ".git";
    }

    boolean isHttp() {
        return !scheme.equals("ssh");
    }

    /** Where the server's pages are, as far as this URL tells. */
    String origin() {
        return (isHttp() ? scheme : "https") + "://" + host + port;
    }
}
