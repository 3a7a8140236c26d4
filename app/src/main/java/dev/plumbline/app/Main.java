package dev.plumbline.app;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import java.nio.file.Path;
import java.util.List;

/** Runs one command line in this process. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        var console = new Console(System.in, System.out, System.err, false);
        var caller = new Caller(Path.of("").toAbsolutePath(), System.getenv(), console, new Cancellation());
        System.exit(Commands.table().execute(List.of(arguments), caller));
    }
}
