package dev.plumbline.app.daemon;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.CommandTable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;

/** Plays a launcher against a private server, so that the path of a command is loaded and compiled before its use. */
public final class Rehearsal {
    /** The JIT compiles a method after about 200 calls. */
    private static final int ROUNDS = 300;

    private Rehearsal() {}

    public static void run(Build build, CommandTable table) throws IOException {
        run(table, new SourceWatch(build), build);
    }

    static void run(CommandTable table, SourceWatch sources, Build build) throws IOException {
        try (var server = new Server(table, new Lifetime(() -> false, () -> {}), sources)) {
            Address address = server.start();
            for (int round = 0; round < ROUNDS; round++) {
                play(
                        address,
                        build,
                        round % 4 == 0 ? List.of("daemon", "status", "--json") : List.of("daemon", "status"));
            }
        }
        for (Command<?> command : table.commands()) {
            if (command.verb().daemon()) {
                buildParser(table, command);
            }
        }
    }

    private static void play(Address address, Build build, List<String> words) throws IOException {
        try (var wire = new Wire(new Socket(InetAddress.ofLiteral("127.0.0.1"), address.port()))) {
            wire.send(address.clientSecret());
            wire.readField();
            String folder = build.folder().toString();
            for (String field :
                    List.of(build.launcher().toString(), folder, "", "HOME=" + folder, "", "" + words.size())) {
                wire.queue(field);
            }
            wire.send(String.join("\0", words));
            wire.in().readAllBytes();
        }
    }

    private static void buildParser(CommandTable table, Command<?> command) {
        try {
            table.parse(List.of(command.verb().name().split(" ")));
        } catch (PlumbException e) {
            // It needs arguments; its parser is built all the same.
        }
    }
}
