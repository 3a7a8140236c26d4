package dev.plumbline.specs.specbox;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.SettingsReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a spec-box project keeps its files. Paths are relative to the project's root, with forward slashes. */
public final class SpecBoxProject {
    public static final String CONFIG_FILE = ".tms.json";
    public static final String META_FILE = ".spec-box-meta.yml";

    private static final String INVALID = "CONFIG_INVALID";
    private static final String CODE = "{code}";
    private static final List<String> USUAL_FILES = List.of("**/*.spec.{yml,yaml}");
    private static final Pattern UNSUPPORTED_GLOB = Pattern.compile("[?*+@!]\\(|\\[.+]|\\(.*\\|");

    private final Path root;
    private final Config.Spec.SpecBox settings;
    private final String configFile;
    private final TmsConfig config;
    private final String base;
    private final List<String> globs;
    private final Globs featureFiles;

    public SpecBoxProject(Path root, Config.Spec.SpecBox settings, SettingsReader reader) {
        this.root = root;
        this.settings = settings;
        configFile = resolve("", requireNonNullElse(settings.config(), CONFIG_FILE), ConfigFile.PATH);
        Optional<String> json = reader.read(configFile);
        if (json.isEmpty() && settings.config() != null) {
            throw invalid(ConfigFile.PATH, "There is no " + configFile + ".", "Correct spec.spec-box.config.");
        }
        // JSON may be indented with tabs, and YAML may not.
        config = new Yaml(json.orElse("").replace('\t', ' '), configFile, INVALID).ignoringUnknownKeys(TmsConfig.class);
        base = resolve(configFile + "/..", config.projectPath(), configFile);
        globs = readGlobs();
        featureFiles = Globs.of(globs);
    }

    public static SpecBoxProject open(Path root, Config.Spec.SpecBox settings) {
        return new SpecBoxProject(root, settings, SettingsReader.onDisk(root));
    }

    public TmsConfig config() {
        return config;
    }

    /** The folder that {@code projectPath} names. */
    public Path base() {
        return root.resolve(base);
    }

    public Meta meta() {
        Path file = root.resolve(metaFile());
        String text = Files.exists(file) || config.yml().metaPath() != null ? TextFiles.read(file) : "";
        return text.isBlank() ? Meta.NONE : Meta.read(new YamlFile(text, metaFile(), Feature.INVALID));
    }

    List<String> files() {
        return featureFiles.find(root).stream()
                .map(path -> Folders.relative(root, path))
                .filter(this::isFeatureFile)
                .toList();
    }

    String configFile() {
        return configFile;
    }

    String metaFile() {
        return resolve(base, requireNonNullElse(config.yml().metaPath(), META_FILE), configFile);
    }

    List<String> globs() {
        return globs;
    }

    /** As in spec-box, wildcards pass over hidden files and folders; so deltas under .plumb are never features. */
    boolean isFeatureFile(String file) {
        return featureFiles.matches(file)
                && !file.equals(metaFile())
                && Stream.of(file.split("/"))
                        .filter(name -> name.startsWith("."))
                        .allMatch(hidden -> globs.stream()
                                .anyMatch(glob -> !glob.startsWith("!") && ("/" + glob).contains("/" + hidden)));
    }

    /** Where a new capability goes: by the setting, else the first place that one of the globs takes. */
    String newFile(String code) {
        String template = settings.newFile();
        if (template != null && !template.contains(CODE)) {
            throw invalid(ConfigFile.PATH, "spec.spec-box.newFile has no {code}.", "Write specs/{code}.spec.yml.");
        }
        Stream<String> places = template != null
                ? Stream.of(resolve(base, template, ConfigFile.PATH))
                : Stream.concat(
                        globs.stream().filter(glob -> !glob.startsWith("!")).map(this::templateOf),
                        Stream.of(resolve(base, "specs/{code}.spec.yml", configFile)));
        return places.filter(place -> place.contains(CODE))
                .map(place -> place.replace(CODE, code))
                .filter(this::isFeatureFile)
                .findFirst()
                .orElseThrow(() -> invalid(
                        ConfigFile.PATH,
                        "The file of the new capability '" + code + "' would not match " + globs + ".",
                        "Set spec.spec-box.newFile to a path with {code} that these globs take."));
    }

    private String templateOf(String glob) {
        String top = base.isEmpty() ? "" : base + "/";
        String placed = glob.startsWith(top + "**/") ? top + "specs/" + glob.substring(top.length()) : glob;
        return placed.replaceAll("\\{([^,}]*)[^}]*}", "$1").replace("**/", "").replace("*", CODE);
    }

    private List<String> readGlobs() {
        boolean overridden = !settings.files().isEmpty();
        String source = overridden ? ConfigFile.PATH : configFile;
        List<String> given = overridden ? settings.files() : config.yml().files();
        List<String> resolved = new ArrayList<>();
        for (String glob : given.isEmpty() ? USUAL_FILES : given) {
            if (UNSUPPORTED_GLOB.matcher(glob).find()) {
                throw invalid(
                        source,
                        "The glob '" + glob + "' has a character class or a pattern list.",
                        "Say the same with *, **, ? and {a,b}, here or in spec.spec-box.files.");
            }
            String sign = glob.startsWith("!") ? "!" : "";
            resolved.add(sign + resolve(base, glob.substring(sign.length()), source));
        }
        return List.copyOf(resolved);
    }

    /** By text, since a glob is not a valid path on every system. */
    private static String resolve(String folder, String path, String source) {
        List<String> names = new ArrayList<>();
        boolean outside = path.startsWith("/");
        for (String name : (folder + "/" + path).split("[/\\\\]", -1)) {
            if (name.equals("..")) {
                outside = outside || names.isEmpty();
                if (!outside) {
                    names.removeLast();
                }
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        if (outside) {
            throw invalid(source, "'" + path + "' is not a path inside the project.", "Give a relative path in it.");
        }
        return String.join("/", names);
    }

    private static PlumbException invalid(String file, String message, String fix) {
        return new PlumbException(Diagnostic.error(INVALID, message, fix).at(file));
    }
}
