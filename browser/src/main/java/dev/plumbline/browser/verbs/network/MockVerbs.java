package dev.plumbline.browser.verbs.network;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.browser.launch.Reach;
import dev.plumbline.browser.network.Header;
import dev.plumbline.browser.network.Mock;
import dev.plumbline.browser.network.MockResponses;
import dev.plumbline.browser.network.Mocks;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code plumb browser mock}. */
public final class MockVerbs {
    private static final int OK = 200;
    private static final int LAST_STATUS = 599;

    private MockVerbs() {}

    @Verb(
            name = "browser mock add",
            summary = "Answer or abort the requests that match a glob",
            details = "* stays within a part of the path and ** crosses slashes. The latest mock that matches answers.",
            daemon = true)
    public record Add(
            @Arg("Such as '/api/users/*' or 'https://cdn.test/**'")
            String glob,

            @Option("Only requests of this method") @Nullable
            String method,

            @Option("The response's status (default 200)") @Nullable
            Integer status,

            @Option("A response header as 'Name: value'; may be repeated")
            List<String> header,

            @Option("The response's body") @Nullable String body,

            @Option("A file that holds the body; it is read now") @Nullable
            String file,

            @Option("Fail the request as a network error would")
            boolean abort,

            SessionOptions options)
            implements RuleVerb {
        @Override
        public Session.Work<Reply> change(Caller caller) {
            if (abort && (status != null || body != null || file != null || !header.isEmpty())) {
                throw Mock.invalid("An aborted request has no response.", "Leave out --abort, or the response.");
            }
            Mock mock = Mock.of(glob, method, abort ? null : response(caller));
            return (browser, _) -> new Replies.Done(
                    "mocked " + browser.shared().network().mocks().add(mock).line());
        }

        private Mock.Response response(Caller caller) {
            int code = requireNonNullElse(status, OK);
            if (code < OK || code > LAST_STATUS) {
                throw Mock.invalid(code + " is not the status of a response.", "Use one from 200 to 599.");
            }
            if (body != null && file != null) {
                throw Mock.invalid("A mock has one body.", "Give --body or --file, not both.");
            }
            List<Header> headers = header.stream().map(Header::parse).toList();
            return file == null
                    ? MockResponses.ofText(code, headers, requireNonNullElse(body, ""))
                    : MockResponses.ofFile(code, headers, Reach.file(caller, file));
        }
    }

    @Verb(
            name = "browser mock list",
            effect = Verb.Effect.READS,
            summary = "List the mocks and how often each has answered",
            daemon = true)
    public record Show(SessionOptions options) implements TabVerb {
        record Listed(List<Mocks.Listed> mocks) implements Reply {
            @Override
            public String text() {
                return Replies.lines(mocks, mock -> mock.line() + " (" + Names.count(mock.hits(), "hit") + ")");
            }
        }

        @Override
        public Session.Work<Reply> task(Caller caller) {
            return (browser, _) -> new Listed(browser.shared().network().mocks().list());
        }
    }

    @Verb(name = "browser mock clear", summary = "Remove the mocks of one glob, or all", daemon = true)
    public record Clear(
            @Arg("The glob as it was added") @Nullable String glob, SessionOptions options) implements RuleVerb {
        @Override
        public Session.Work<Reply> change(Caller caller) {
            return (browser, _) ->
                    new Replies.Cleared(browser.shared().network().mocks().clear(glob), "mock");
        }
    }
}
