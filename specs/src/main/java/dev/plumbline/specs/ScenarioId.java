package dev.plumbline.specs;

import dev.plumbline.specs.model.Titles;

/** Names one scenario across the whole project. */
public record ScenarioId(String capability, String requirement, String scenario) {
    /** Equal for ids that differ only as {@link Titles#key} allows. */
    public ScenarioId key() {
        return new ScenarioId(Titles.key(capability), Titles.key(requirement), Titles.key(scenario));
    }

    @Override
    public String toString() {
        return capability + " › " + requirement + " › " + scenario;
    }
}
