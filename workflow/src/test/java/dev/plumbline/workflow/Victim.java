package dev.plumbline.workflow;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Git;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/** Runs a command in a JVM that dies, with no clean-up, the first time that it comes to each write. */
public final class Victim {
    static final int KILLED = 137;

    private static final Set<String> READING = Set.of(
            "rev-parse",
            "cat-file",
            "for-each-ref",
            "log",
            "diff-tree",
            "ls-files",
            "ls-tree",
            "var",
            "grep",
            "merge-base");
    private static Path graves;

    /**
     * This JVM's, behind copies of the three classes that all writes go through, each calling {@link #beforeWrite} first.
     * Folders are packed, because the JVM caches only what is in jars.
     */
    static String classPath(Path folder) throws IOException {
        Path patched = folder.resolve("patched");
        patch(patched, AtomicFiles.class, "replace", 0);
        patch(patched, Folders.class, "delete", 0);
        patch(patched, Git.class, "attempt", 2);
        List<String> jars = new ArrayList<>();
        for (String entry : Pattern.compile(File.pathSeparator)
                .splitAsStream(patched + File.pathSeparator + System.getProperty("java.class.path"))
                .toList()) {
            String jar = entry.endsWith(".jar")
                    ? entry
                    : folder.resolve(jars.size() + ".jar").toString();
            if (!jar.equals(entry)) {
                ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "--create", "--file", jar, "-C", entry, "dev");
            }
            jars.add(jar);
        }
        return String.join(File.pathSeparator, jars);
    }

    public static void main(String[] words) {
        graves = Path.of(System.getProperty("graves"));
        var console = new Console(System.in, System.out, System.err, false);
        var caller = new Caller(Path.of("").toAbsolutePath(), System.getenv(), console, new Cancellation());
        System.exit(new CommandTable(WorkflowCommands.all()).execute(List.of(words), caller));
    }

    /** A write point is a call path, in a job, for a kind of file or git command; with -Dplumb.killInEveryState, in each state too. */
    public static synchronized void beforeWrite(Object subject) throws IOException {
        String what = subject instanceof List<?> arguments ? String.valueOf(arguments.getFirst()) : "";
        List<String> path = StackWalker.getInstance()
                .walk(frames -> frames.skip(1)
                        .filter(frame -> frame.getClassName().startsWith("dev.plumbline"))
                        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                        .toList());
        if (READING.contains(what)
                || !String.join(" ", path).matches(System.getProperty("paths"))
                || (path.getFirst().startsWith("Folders") && !Files.exists((Path) subject))) {
            return;
        }
        Path tip = Path.of(".git/refs/heads/plumb", Shop.ID);
        String state = Boolean.getBoolean("plumb.killInEveryState") && Files.exists(tip)
                ? Files.readString(tip).strip()
                : "";
        String point = state + " " + what + " " + path;
        if (!Files.readAllLines(graves).contains(point)) {
            Files.writeString(graves, point + "\n", StandardOpenOption.APPEND);
            Runtime.getRuntime().halt(KILLED);
        }
    }

    private static void patch(Path folder, Class<?> type, String method, int argument) throws IOException {
        var hook = new CodeTransform() {
            @Override
            public void atStart(CodeBuilder code) {
                code.aload(argument)
                        .invokestatic(
                                ClassDesc.of(Victim.class.getName()),
                                "beforeWrite",
                                MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_Object));
            }

            @Override
            public void accept(CodeBuilder code, CodeElement element) {
                code.with(element);
            }
        };
        String file = type.getName().replace('.', '/') + ".class";
        try (InputStream original = type.getResourceAsStream("/" + file)) {
            AtomicFiles.write(
                    folder.resolve(file),
                    ClassFile.of()
                            .transformClass(
                                    ClassFile.of().parse(original.readAllBytes()),
                                    ClassTransform.transformingMethodBodies(
                                            each -> each.methodName().equalsString(method), hook)));
        }
    }

    private Victim() {}
}
