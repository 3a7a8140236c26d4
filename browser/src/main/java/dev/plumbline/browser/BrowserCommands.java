package dev.plumbline.browser;

import dev.plumbline.browser.attach.OwnTabs;
import dev.plumbline.browser.launch.Grant;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.browser.verbs.ClickVerb;
import dev.plumbline.browser.verbs.ConsoleVerb;
import dev.plumbline.browser.verbs.FillVerb;
import dev.plumbline.browser.verbs.GotoVerb;
import dev.plumbline.browser.verbs.act.CheckVerb;
import dev.plumbline.browser.verbs.act.DragVerb;
import dev.plumbline.browser.verbs.act.HoverVerb;
import dev.plumbline.browser.verbs.act.PressVerb;
import dev.plumbline.browser.verbs.act.ScrollVerb;
import dev.plumbline.browser.verbs.act.SelectVerb;
import dev.plumbline.browser.verbs.act.TypeVerb;
import dev.plumbline.browser.verbs.act.UncheckVerb;
import dev.plumbline.browser.verbs.act.UploadVerb;
import dev.plumbline.browser.verbs.lifecycle.AttachVerb;
import dev.plumbline.browser.verbs.lifecycle.StartVerb;
import dev.plumbline.browser.verbs.lifecycle.StatusVerb;
import dev.plumbline.browser.verbs.lifecycle.StopVerb;
import dev.plumbline.browser.verbs.network.AuthVerbs;
import dev.plumbline.browser.verbs.network.CookieVerbs;
import dev.plumbline.browser.verbs.network.HarVerb;
import dev.plumbline.browser.verbs.network.HeaderVerbs;
import dev.plumbline.browser.verbs.network.MockVerbs;
import dev.plumbline.browser.verbs.network.OfflineVerb;
import dev.plumbline.browser.verbs.network.RecordVerbs;
import dev.plumbline.browser.verbs.network.RequestVerb;
import dev.plumbline.browser.verbs.network.RequestsVerb;
import dev.plumbline.browser.verbs.network.StateVerbs;
import dev.plumbline.browser.verbs.network.StorageVerbs;
import dev.plumbline.browser.verbs.read.AttrVerb;
import dev.plumbline.browser.verbs.read.CountVerb;
import dev.plumbline.browser.verbs.read.EvalVerb;
import dev.plumbline.browser.verbs.read.ExistsVerb;
import dev.plumbline.browser.verbs.read.ExpectVerb;
import dev.plumbline.browser.verbs.read.HtmlVerb;
import dev.plumbline.browser.verbs.read.PdfVerb;
import dev.plumbline.browser.verbs.read.ScreenshotVerb;
import dev.plumbline.browser.verbs.read.TextVerb;
import dev.plumbline.browser.verbs.read.ValueVerb;
import dev.plumbline.browser.verbs.read.WaitVerb;
import dev.plumbline.browser.verbs.script.BatchVerb;
import dev.plumbline.browser.verbs.script.ClearWalkthroughVerb;
import dev.plumbline.browser.verbs.script.SaveWalkthroughVerb;
import dev.plumbline.browser.verbs.see.FindVerb;
import dev.plumbline.browser.verbs.see.ReadVerb;
import dev.plumbline.browser.verbs.see.SnapshotVerb;
import dev.plumbline.browser.verbs.setup.ApproveVerb;
import dev.plumbline.browser.verbs.setup.DoctorVerb;
import dev.plumbline.browser.verbs.setup.InstallVerb;
import dev.plumbline.browser.verbs.setup.InstalledVerb;
import dev.plumbline.browser.verbs.setup.LoginVerb;
import dev.plumbline.browser.verbs.setup.UninstallVerb;
import dev.plumbline.browser.verbs.tabs.BackVerb;
import dev.plumbline.browser.verbs.tabs.DialogVerbs;
import dev.plumbline.browser.verbs.tabs.DownloadVerb;
import dev.plumbline.browser.verbs.tabs.ForwardVerb;
import dev.plumbline.browser.verbs.tabs.PageCloseVerb;
import dev.plumbline.browser.verbs.tabs.PageNewVerb;
import dev.plumbline.browser.verbs.tabs.PageSwitchVerb;
import dev.plumbline.browser.verbs.tabs.PagesVerb;
import dev.plumbline.browser.verbs.tabs.ReloadVerb;
import dev.plumbline.browser.verbs.tabs.ScreenVerbs;
import dev.plumbline.core.Caller;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.command.Verb;
import java.util.List;
import java.util.stream.Stream;

/** The {@code plumb browser} commands, and the sessions that they share. Nothing starts before the first one runs. */
public final class BrowserCommands implements AutoCloseable {
    private final Sessions sessions = new Sessions(RoleBrowser::welcome);

    private final List<Command<?>> all = Stream.concat(declare().stream(), RecordVerbs.commands(sessions).stream())
            .toList();

    /** For the lines of a batch. */
    private final CommandTable table = new CommandTable(all);

    public List<Command<?>> all() {
        return all;
    }

    Sessions sessions() {
        return sessions;
    }

    private List<Command<?>> declare() {
        return List.of(
                command(GotoVerb.class),
                command(SnapshotVerb.class),
                command(FindVerb.class),
                command(ReadVerb.class),
                command(ClickVerb.class),
                command(FillVerb.class),
                command(SelectVerb.class),
                command(CheckVerb.class),
                command(UncheckVerb.class),
                command(HoverVerb.class),
                command(TypeVerb.class),
                command(PressVerb.class),
                command(UploadVerb.class),
                command(DragVerb.class),
                command(ScrollVerb.class),
                command(EvalVerb.class),
                command(TextVerb.class),
                command(HtmlVerb.class),
                command(AttrVerb.class),
                command(ValueVerb.class),
                command(CountVerb.class),
                command(ExistsVerb.class),
                command(WaitVerb.class),
                command(ExpectVerb.class),
                command(ScreenshotVerb.class),
                command(PdfVerb.class),
                command(ConsoleVerb.class),
                command(RequestsVerb.class),
                command(RequestVerb.class),
                command(HarVerb.class),
                command(OfflineVerb.class),
                command(MockVerbs.Add.class),
                command(MockVerbs.Show.class),
                command(MockVerbs.Clear.class),
                command(AuthVerbs.Put.class),
                command(AuthVerbs.Show.class),
                command(AuthVerbs.Clear.class),
                command(HeaderVerbs.Put.class),
                command(HeaderVerbs.Show.class),
                command(HeaderVerbs.Clear.class),
                command(CookieVerbs.Bare.class),
                command(CookieVerbs.Show.class),
                command(CookieVerbs.Get.class),
                command(CookieVerbs.Put.class),
                command(CookieVerbs.Clear.class),
                command(StorageVerbs.Bare.class),
                command(StorageVerbs.Show.class),
                command(StorageVerbs.Get.class),
                command(StorageVerbs.Put.class),
                command(StorageVerbs.Clear.class),
                command(StateVerbs.Save.class),
                command(StateVerbs.Load.class),
                command(BackVerb.class),
                command(ForwardVerb.class),
                command(ReloadVerb.class),
                command(PagesVerb.class),
                command(PageNewVerb.class),
                command(PageSwitchVerb.class),
                command(PageCloseVerb.class),
                command(DialogVerbs.Accept.class),
                command(DialogVerbs.Dismiss.class),
                command(DialogVerbs.Policy.class),
                command(DownloadVerb.class),
                command(ScreenVerbs.Viewport.class),
                command(ScreenVerbs.Emulate.class),
                command(ScreenVerbs.ColorScheme.class),
                Command.of(BatchVerb.class, (batch, caller) -> batch.run(table, caller)),
                command(SaveWalkthroughVerb.class),
                command(ClearWalkthroughVerb.class),
                command(StartVerb.class),
                command(AttachVerb.class),
                command(StatusVerb.class),
                command(StopVerb.class),
                command(LoginVerb.class),
                command(InstallVerb.class),
                command(InstalledVerb.class),
                command(UninstallVerb.class),
                command(ApproveVerb.class),
                command(DoctorVerb.class));
    }

    /** Closes the tabs that a killed process left in the user's own browser. */
    public static void recover(Caller caller) {
        OwnTabs.closeLeftovers(caller);
    }

    /** Whether no session has a browser or a command. */
    public boolean isIdle() {
        return sessions.isIdle();
    }

    @Override
    public void close() {
        sessions.close();
    }

    private <V extends Record & BrowserVerb> Command<V> command(Class<V> type) {
        Verb declared = type.getAnnotation(Verb.class);
        return Command.of(type, (verb, caller) -> {
            // Those that the daemon does not serve install, approve and sign in.
            if (caller.isRole() && !declared.daemon()) {
                throw Grant.refusal(
                        "'" + declared.name() + "' is for people.",
                        "If the browser does not work, say so in your answer.");
            }
            return verb.run(sessions, caller);
        });
    }
}
