package dev.plumbline.core.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.data.Default;
import dev.plumbline.core.data.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTableTest {
    enum Speed {
        SLOW,
        VERY_FAST
    }

    record Shared(@Option("Its name") @Default("main") String session) {}

    @Verb(name = "form fill", summary = "Fill a field, 100% of it")
    record Fill(
            @Arg("The field") String target,
            @Arg("The text") @Nullable String text,
            @Option("How fast") @Default("slow") Speed speed,
            @Option("Milliseconds") @Nullable Integer timeout,
            @Option("Submit too") boolean thenSubmit,
            @Option("A header") List<String> header,
            Shared shared) {}

    @Verb(name = "say", summary = "Say words")
    record Say(@Arg("The words") List<String> words) {}

    record Said(List<String> words) implements Reply {
        @Override
        public String text() {
            return String.join(" ", words);
        }
    }

    record Outcome(int status, String out, String err) {}

    private final CommandTable table = new CommandTable(List.of(
            Command.of(Fill.class, (fill, _) -> new Said(List.of(fill.target()))),
            Command.of(Say.class, (say, _) -> say(say.words()))));

    private static Said say(List<String> words) {
        var waiting = List.of(Diagnostic.error("GATE", "A gate is open.", "Approve it."));
        return switch (String.join(" ", words)) {
            case "bug" -> throw new IllegalStateException("broken");
            case "unlinked" -> throw new NoClassDefFoundError("Gone");
            case "disk" -> throw new UncheckedIOException("Cannot write x", new IOException("full"));
            case "wait" -> throw new PlumbException(ExitStatus.WAITING_FOR_PERSON, waiting, new Said(words));
            default -> new Said(words);
        };
    }

    private Record parse(String... words) {
        return table.parse(List.of(words)).arguments();
    }

    private Outcome run(List<String> words) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var console = new Console(
                InputStream.nullInputStream(),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                false);
        int status = table.execute(words, new Caller(Path.of(""), Map.of(), console, new Cancellation()));
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    private Outcome run(String line) {
        return run(List.of(line.split(" ")));
    }

    @Test
    void optionsStandBeforeOrAfterTheVerb() {
        assertThat(parse(
                        "form --session fill fill e1 --speed=VERY_FAST hi --timeout 5 --then-submit --header a --header b"
                                .split(" ")))
                .isEqualTo(new Fill("e1", "hi", Speed.VERY_FAST, 5, true, List.of("a", "b"), new Shared("fill")));
    }

    @Test
    void oneCallLeavesNothingForTheNext() {
        parse("form fill e1 hi --timeout 5 --then-submit --header a --session s".split(" "));
        assertThat(parse("form", "fill", "e2"))
                .isEqualTo(new Fill("e2", null, Speed.SLOW, null, false, List.of(), new Shared("main")));
    }

    @Test
    void textThatOnlyLooksSpecialIsAValue() {
        for (String text : List.of(
                "-5",
                "- item",
                "-",
                "",
                "@file",
                "${sys:user.home}",
                "\"quoted\"",
                "--json is a flag",
                "-webkit-box")) {
            assertThat(((Fill) parse("form", "fill", "e1", text)).text()).isEqualTo(text);
            assertThat(((Fill) parse("form", "fill", "e1", "--header", text)).header())
                    .containsExactly(text);
        }
    }

    @Property(seed = "1")
    void everyWordAfterTwoDashesArrivesAsItIs(@ForAll("lines") List<String> words) {
        assertThat(parse(Stream.concat(Stream.of("say", "--"), words.stream()).toArray(String[]::new)))
                .isEqualTo(new Say(words));
    }

    @Property(seed = "1", tries = 2000)
    void anyLineEndsInAResultOrAUsageError(@ForAll("lines") List<String> words) {
        Outcome outcome = run(Stream.concat(Stream.of("--json"), words.stream()).toList());
        assertThat(outcome.status()).as(outcome.out()).isIn(0, 2);
        assertThat(Json.parse(outcome.out()).get("ok").asBoolean()).isEqualTo(outcome.status() == 0);
    }

    @Provide
    Arbitrary<List<String>> lines() {
        var known = Arbitraries.of(
                "form",
                "fill",
                "say",
                "--",
                "--json",
                "-h",
                "--speed",
                "--timeout=",
                "--session",
                "--then-submit=x",
                "=",
                "");
        return Arbitraries.oneOf(known, known, Arbitraries.strings().ofMaxLength(5))
                .list()
                .ofMaxSize(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            from fill                  | UNKNOWN_COMMAND | Did you mean 'form'?
            form                       | BAD_USAGE       | Add one of: fill.
            form fill                  | BAD_USAGE       | TARGET
            form fill a b c            | BAD_USAGE       | 'c'
            form fill a --sesion s     | UNKNOWN_OPTION  | Did you mean '--session'?
            form fill a --timeout soon | BAD_USAGE       | use a whole number
            form fill a --speed warp   | BAD_USAGE       | one of slow, very-fast
            """)
    void wrongUsageExitsTwoWithTheWayOut(String line, String code, String hint) {
        Outcome outcome = run(line);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(code, hint);
    }

    @Test
    void helpComesFromTheDeclaration() {
        assertThat(run("form fill --help").out())
                .contains("plumb form fill", "100% of it", "TARGET", "--then-submit", "slow, very-fast (default slow)");
        assertThat(run("form -h").out()).contains("fill", "Fill a field").doesNotContain("Say words");
        assertThat(run(List.of()).out()).contains("form", "Say words");
    }

    @Test
    void aReplyIsTextOrOneDocument() {
        assertThat(run("say a b")).isEqualTo(new Outcome(0, "a b\n", ""));
        assertThat(run("say a --json")).isEqualTo(new Outcome(0, "{\"ok\":true,\"words\":[\"a\"]}\n", ""));
    }

    @Test
    void waitingForAPersonExitsThreeAndKeepsThePartialReply() {
        assertThat(run("say wait --json")).isEqualTo(new Outcome(3, """
                {"ok":false,"words":["wait"],"diagnostics":[{"severity":"error","code":"GATE",\
                "message":"A gate is open.","fix":"Approve it."}]}
                """, ""));
    }

    @ParameterizedTest
    @CsvSource({"bug, INTERNAL_ERROR", "unlinked, INTERNAL_ERROR", "disk, IO_FAILED"})
    void aStackTraceShowsOnlyWithDebug(String failure, String code) {
        assertThat(run("say " + failure).status()).isEqualTo(1);
        assertThat(run("say " + failure).err()).contains(code).doesNotContain("\tat ");
        assertThat(run("say --debug " + failure).err()).contains("\tat ");
    }
}
