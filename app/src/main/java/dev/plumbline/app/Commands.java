package dev.plumbline.app;

import dev.plumbline.app.daemon.DaemonCommands;
import dev.plumbline.app.daemon.Service;
import dev.plumbline.app.demo.Demo;
import dev.plumbline.app.mcp.Mcp;
import dev.plumbline.browser.BrowserCommands;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.specs.SpecCommands;
import dev.plumbline.workflow.WorkflowCommands;
import java.util.ArrayList;
import java.util.List;

/** Every command of the product, and what they keep open between calls. */
final class Commands implements Service {
    private final BrowserCommands browser = new BrowserCommands();
    private final CommandTable table;

    Commands() {
        List<Command<?>> all = new ArrayList<>();
        all.add(Command.of(Demo.class, Demo::run));
        all.addAll(WorkflowCommands.all());
        all.addAll(SpecCommands.all());
        all.addAll(browser.all());
        all.addAll(DaemonCommands.all());
        all.add(Command.of(Mcp.class, (mcp, caller) -> mcp.run(table(), Version.NUMBER, caller)));
        all.add(Version.COMMAND);
        table = new CommandTable(all);
    }

    @Override
    public CommandTable table() {
        return table;
    }

    @Override
    public boolean isIdle() {
        return browser.isIdle();
    }

    @Override
    public void close() {
        browser.close();
    }
}
