package dev.plumbline.specs;

/** Names one scenario across the whole project. */
public record ScenarioId(String capability, String requirement, String scenario) {
    @Override
    public String toString() {
        return capability + " › " + requirement + " › " + scenario;
    }
}
