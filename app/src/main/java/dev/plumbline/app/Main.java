package dev.plumbline.app;

import dev.plumbline.app.daemon.Build;
import dev.plumbline.app.daemon.Daemon;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Where the launcher enters Java: to be the daemon, to train the AOT cache, or to run one command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        var commands = new Commands();
        String daemonFolder = System.getProperty(Daemon.FOLDER_PROPERTY);
        if (daemonFolder != null) {
            Daemon.run(Path.of(daemonFolder), Build.current(), commands);
        } else if (Boolean.getBoolean("plumb.training")) {
            Training.run(Build.current(), commands);
        } else {
            System.exit(OwnProcess.run(List.of(arguments), commands));
        }
        System.exit(0);
    }
}
