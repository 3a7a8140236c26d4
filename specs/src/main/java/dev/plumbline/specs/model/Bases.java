package dev.plumbline.specs.model;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.model.History.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the bases of any number of deltas with one walk through the history and one read of its files. */
final class Bases {
    private static final String HEAD = "HEAD";

    /** @param recorded the commit that the change names as its base */
    record Wanted(Delta delta, @Nullable String recorded) {}

    public record ChangeFile(Identity change) {}

    /** A change that has followed its base branch has {@code specBase}, the commit that its deltas were written on. */
    public record Identity(@Nullable String base, @Nullable String specBase) {
        public Identity {
            base = specBase != null ? specBase : base;
            if (base != null && !base.matches("\\p{XDigit}{4,64}")) {
                throw new IllegalArgumentException("Give a commit id, as 'git rev-parse HEAD' prints it.");
            }
        }
    }

    private final SpecFormat format;
    private final History history;
    private final Function<String, Capability> current;
    private final Map<String, String> ids = new HashMap<>();
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, Requirements> parsed = new ConcurrentHashMap<>();

    Bases(SpecFormat format, History history, Function<String, Capability> current) {
        this.format = format;
        this.history = history;
        this.current = current;
    }

    static @Nullable String recordedIn(Path root, String changeFolder) {
        String file = changeFolder + "/change.yaml";
        return Files.isRegularFile(root.resolve(file))
                ? new Yaml(TextFiles.read(root.resolve(file)), file, "DELTA_BASE_INVALID")
                        .ignoringUnknownKeys(ChangeFile.class)
                        .change()
                        .base()
                : null;
    }

    /** The bases by delta file. A recorded commit that this clone lacks gives way to the history. */
    Map<String, Base> find(List<Wanted> wanted) {
        List<String> recorded = wanted.stream()
                .map(Wanted::recorded)
                .filter(Objects::nonNull)
                .map(Bases::commit)
                .toList();
        if (!recorded.isEmpty()) {
            ids.putAll(history.resolve(recorded));
        }
        List<String> unrecorded = wanted.stream()
                .filter(each -> !isRecorded(each))
                .map(each -> each.delta().file())
                .toList();
        Map<String, List<Version>> versions =
                unrecorded.isEmpty() ? Map.of() : history.versions(unrecorded, format.changesFolder());
        List<String> truths = new ArrayList<>();
        Set<String> blobs = new TreeSet<>();
        for (Wanted each : wanted) {
            truths.add(truthAt(latest(each), each.delta()));
            for (Version version : versions.getOrDefault(each.delta().file(), List.of())) {
                truths.add(truthAt(version.commit(), each.delta()));
                truths.add(truthAt(before(version), each.delta()));
                blobs.add(version.blob());
            }
        }
        Map<String, String> truthIds = history.resolve(truths);
        ids.putAll(truthIds);
        blobs.addAll(truthIds.values());
        texts.putAll(history.read(blobs));
        Map<String, Base> bases = new HashMap<>();
        for (Wanted each : wanted) {
            bases.put(
                    each.delta().file(),
                    base(each, versions.getOrDefault(each.delta().file(), List.of())));
        }
        return bases;
    }

    private Base base(Wanted wanted, List<Version> versions) {
        Delta delta = wanted.delta();
        List<Base.Revision> revisions = new ArrayList<>();
        for (Version version : versions) {
            revisions.add(Base.Revision.of(
                    earlier(delta, texts.getOrDefault(version.blob(), "")),
                    requirementsAt(before(version), delta),
                    requirementsAt(version.commit(), delta)));
        }
        Supplier<Requirements> latest = requirementsAt(latest(wanted), delta);
        revisions.add(Base.Revision.of(delta, latest, latest));
        boolean cutOff = history.isShallow()
                && !versions.isEmpty()
                && versions.getFirst().parent().isEmpty();
        boolean lost = wanted.recorded() != null && !isRecorded(wanted);
        return new Base(revisions, !cutOff && !lost);
    }

    private Delta earlier(Delta delta, String text) {
        try {
            return text.equals(delta.text()) ? delta : format.parseDelta(delta, text);
        } catch (PlumbException e) {
            // A draft that could not be read still shows that the delta existed by then.
            return delta;
        }
    }

    private Supplier<Requirements> requirementsAt(String commit, Delta delta) {
        String id = ids.get(truthAt(commit, delta));
        return () -> id == null ? Requirements.NONE : parsed.computeIfAbsent(id, _ -> parse(delta.capability(), id));
    }

    private Requirements parse(String capability, String blob) {
        String text = texts.getOrDefault(blob, "");
        Capability now = current.apply(capability);
        try {
            return Requirements.of((text.equals(now.text()) ? now : format.parse(capability, text)).units());
        } catch (PlumbException e) {
            // A version that was committed broken is no base for anything.
            return Requirements.NONE;
        }
    }

    private boolean isRecorded(Wanted wanted) {
        return wanted.recorded() != null && ids.containsKey(commit(wanted.recorded()));
    }

    private String latest(Wanted wanted) {
        return isRecorded(wanted) ? Objects.requireNonNull(wanted.recorded()) : HEAD;
    }

    private String truthAt(String commit, Delta delta) {
        return commit + ":./" + current.apply(delta.capability()).file();
    }

    private static String before(Version version) {
        return version.parent().isEmpty() ? version.commit() : version.parent();
    }

    private static String commit(String id) {
        return id + "^{commit}";
    }
}
