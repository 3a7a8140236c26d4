package dev.plumbline.agents.hosts;

/** How Plumbline's part lies in a file. */
enum Format {
    /** The whole file. */
    FILE,
    /** A marked section, here and in the next three. */
    MARKDOWN,
    TOML,
    /** In a list of rows with ids. */
    YAML,
    LINES,
    /** One member of an object. */
    JSON,
    /** One item of a list. */
    JSON_ITEM;

    Editor editor() {
        return switch (this) {
            case FILE -> new WholeFile();
            case MARKDOWN -> new Section("<!-- ", " -->");
            case TOML -> new TomlSection();
            case YAML -> new PatchSection();
            case LINES -> new Section("# ", "");
            case JSON -> new JsonEntry(false);
            case JSON_ITEM -> new JsonEntry(true);
        };
    }
}
