package dev.plumbline.specs.model;

import dev.plumbline.core.Diagnostic;

/**
 * Something that both the truth and a delta changed since the delta's base.
 *
 * @param line in the delta
 */
record Conflict(String subject, int line, String inTruth, String inDelta) {
    static final String CODE = "DELTA_CONFLICT";
    static final String REMOVED = "(removed)";

    Diagnostic diagnostic(String file) {
        return Diagnostic.error(
                        CODE,
                        subject + " was changed in the spec after this delta was written."
                                + texts("The spec now has", "The delta has"),
                        "Copy what the delta modifies afresh from the spec and redo your edit. Then commit the spec and"
                                + " put 'change: {base: COMMIT}' in change.yaml in the change's folder.")
                .at(file, line);
    }

    String texts(String truthLabel, String deltaLabel) {
        return quote(truthLabel, inTruth) + quote(deltaLabel, inDelta);
    }

    static String quote(String label, String text) {
        return "\n  " + label + ":\n" + text.indent(4).stripTrailing();
    }
}
