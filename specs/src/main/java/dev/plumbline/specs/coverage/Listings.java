package dev.plumbline.specs.coverage;

import dev.plumbline.specs.CoverageMap;
import dev.plumbline.specs.Proof;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.model.Delta;
import dev.plumbline.specs.model.SpecFormat;
import dev.plumbline.specs.model.Titles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The proofs that the coverage maps of several changes give. A map that is added later wins. */
final class Listings {
    /** {@code source} is the map's file and line. */
    record Listing(Proof proof, String source) {}

    private record Parent(String capability, String requirement) {}

    private final SpecFormat format;
    private final Map<Parent, Map<String, Listing>> byRequirement = new HashMap<>();

    Listings(SpecFormat format) {
        this.format = format;
    }

    @Nullable
    Listing get(ScenarioId id) {
        ScenarioId key = id.key();
        return byRequirement
                .getOrDefault(new Parent(key.capability(), key.requirement()), Map.of())
                .get(key.scenario());
    }

    void add(String changeFolder) {
        CoverageMap.read(format.root(), changeFolder).entries().forEach((key, entry) -> {
            Proof proof = entry.proof() instanceof Proof.Walkthrough named
                    ? named.locatedIn(format.root(), changeFolder)
                    : entry.proof();
            byRequirement
                    .computeIfAbsent(new Parent(key.capability(), key.requirement()), _ -> new HashMap<>())
                    .put(
                            key.scenario(),
                            new Listing(proof, changeFolder + "/" + CoverageMap.FILE + ":" + entry.line()));
        });
    }

    /** A rename asks for no new proof, so the earlier ones follow the requirement to its new name. */
    void followRenames(String archivedFolder) {
        if (byRequirement.isEmpty()) {
            return;
        }
        for (Delta delta : format.deltas(archivedFolder, new ArrayList<>())) {
            String capability = Titles.key(delta.capability());
            for (Delta.Rename rename : delta.renamed()) {
                Map<String, Listing> moved = byRequirement.remove(
                        new Parent(capability, Titles.key(rename.from().name())));
                if (moved != null) {
                    byRequirement.put(
                            new Parent(capability, Titles.key(rename.to().name())), moved);
                }
            }
        }
    }
}
