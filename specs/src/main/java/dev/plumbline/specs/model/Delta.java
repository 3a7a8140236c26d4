package dev.plumbline.specs.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a change asks of one capability, as read from {@code file}, whose content is {@code text}.
 *
 * @param trimmed scenarios to drop from requirements that stay
 * @param modified whole requirements, merged three ways with the truth's
 * @param added whole requirements that must be new, or already there with the same content
 * @param extended requirements to create, or to append the scenarios to that they lack
 */
public record Delta(
        String capability,
        String file,
        String text,
        List<Rename> renamed,
        List<Mention> removed,
        List<Trim> trimmed,
        List<Requirement> modified,
        List<Requirement> added,
        List<Requirement> extended) {
    /** A requirement or scenario that is only named. */
    public record Mention(String name, int line) {}

    public record Rename(Mention from, Mention to) {}

    public record Trim(Mention requirement, List<Mention> scenarios) {}

    public boolean isEmpty() {
        return Stream.of(renamed, removed, trimmed, modified, added, extended).allMatch(List::isEmpty);
    }

    /** The title keys of the requirements that it names, a renamed one under both names. */
    Set<String> keys() {
        return Stream.of(
                        renamed.stream()
                                .flatMap(rename -> Stream.of(
                                        rename.from().name(), rename.to().name())),
                        removed.stream().map(Mention::name),
                        trimmed.stream().map(trim -> trim.requirement().name()),
                        Stream.of(modified, added, extended)
                                .flatMap(List::stream)
                                .map(Requirement::name))
                .flatMap(names -> names.map(Titles::key))
                .collect(Collectors.toSet());
    }
}
