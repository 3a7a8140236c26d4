package dev.plumbline.browser.guard;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.network.Paused;
import dev.plumbline.browser.network.Screen;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.read.Script;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.files.TextFiles;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a session from writing, on every site. Thread-safe. */
final class ReadOnly implements Screen {
    private static final String SCRIPT = TextFiles.resource(ReadOnly.class, "read-only.js");
    private static final String BINDING = "plumblineRefused";

    /** They change what a profile keeps. A throw-away one needs them to be signed in. */
    private static final Set<String> STORING =
            Set.of("cookies set", "cookies clear", "storage set", "storage clear", "state load");

    private final Page.Shared shared;
    private final Supplier<Rules> rules;
    private final boolean keepsState;
    private final AtomicReference<@Nullable String> refused = new AtomicReference<>();

    ReadOnly(Page.Shared shared, Supplier<Rules> rules, boolean keepsState) {
        this.shared = shared;
        this.rules = rules;
        this.keepsState = keepsState;
    }

    static PlumbException refusal(String what, @Nullable Reply result) {
        var diagnostic = Diagnostic.error(
                "BROWSER_READ_ONLY",
                "The session is read-only, so it refused to " + what + ".",
                "To write, use a session that was started without --read-only.");
        return new PlumbException(ExitStatus.FAILED, List.of(diagnostic), result);
    }

    /** A tab or a frame takes the first form of the script, and a worker the second. */
    @Override
    public void follow(Channel channel) {
        channel.on("Runtime.bindingCalled", event -> {
            if (event.path("name").asString("").equals(BINDING)) {
                note("send over a socket");
            }
        });
        channel.tell("Runtime.addBinding", Map.of("name", BINDING));
        channel.tell("Page.addScriptToEvaluateOnNewDocument", Map.of("source", SCRIPT, "runImmediately", true));
        channel.tell("Runtime.evaluate", Map.of("expression", SCRIPT));
        channel.tell("Network.setBypassServiceWorker", Map.of("bypass", true));
    }

    @Override
    public boolean isActive() {
        return true;
    }

    @Override
    public void examine(Paused request) {
        if (Writes.reads(request) && !new Writes(rules.get()).isCommand(request)) {
            var _ = request.send();
            return;
        }
        // A beacon is the page's own business, and fails no command.
        if (!request.type().equals("Ping")) {
            note("send " + Writes.line(request, shared.redactor()));
        }
        request.refuse();
    }

    /** Runs the command, and fails it if it writes or makes the page try to. */
    Reply run(Errand errand, Supplier<Reply> command) {
        if (errand.name().equals("upload") || (keepsState && STORING.contains(errand.name()))) {
            throw refusal("run '" + errand.name() + "'", null);
        }
        refused.set(null);
        Reply reply;
        try {
            reply = command.get();
        } catch (PlumbException e) {
            String what = refused.get();
            throw what != null && e.has(Script.FAILED) ? refusal(what, null) : e;
        }
        String what = refused.get();
        // What a page sends as it loads is refused too, but opening it was no attempt to write.
        if (what != null && (errand.isScript() || (errand.acts() && !errand.observes() && !errand.moved(reply)))) {
            throw refusal(what, reply);
        }
        return reply;
    }

    private void note(String what) {
        refused.compareAndSet(null, what);
    }
}
