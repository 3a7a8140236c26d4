package dev.plumbline.agents.hosts;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A host's named set-ups, one of which takes an option's files.
 *
 * @param folder in the host's own folder
 * @param preferred the first of these that exists is the default
 * @param headless the name of the headless profile, and {@code headlessBundle} what makes any other one headless
 */
record Profiles(String folder, List<String> preferred, String manifest, String headless, String headlessBundle) {
    String choose(Path hostHome, @Nullable String asked) {
        Path profiles = hostHome.resolve(folder);
        List<String> present = Folders.list(profiles).stream()
                .filter(profile -> Files.exists(profile.resolve(manifest)))
                .map(profile -> String.valueOf(profile.getFileName()))
                .toList();
        String name = asked != null
                ? asked
                : preferred.stream().filter(present::contains).findFirst().orElse(preferred.getLast());
        if (name.equalsIgnoreCase(headless)
                || (present.contains(name)
                        && TextFiles.read(profiles.resolve(name).resolve(manifest))
                                .contains(headlessBundle))) {
            throw new PlumbException(
                    "HOST_PROFILE_HEADLESS",
                    "The profile '" + name + "' is headless, and the overlay can keep it from starting.",
                    "Name an interactive one with --profile, or use '--without overlay'.");
        }
        if (!present.contains(name)) {
            throw new PlumbException(Diagnostic.error(
                            "HOST_PROFILE_MISSING",
                            "There is no profile '" + name + "'.",
                            Names.didYouMean(name, present)
                                    + "Start the host once, name a profile with --profile, or use '--without overlay'.")
                    .at(profiles.toString()));
        }
        return name;
    }
}
