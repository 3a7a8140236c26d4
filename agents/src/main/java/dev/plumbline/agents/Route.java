package dev.plumbline.agents;

import dev.plumbline.core.config.Config;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The model and effort to ask an agent for; null leaves the choice to the agent.
 *
 * @param profile the part of it that the tier chose
 */
record Route(@Nullable String model, @Nullable String effort, Config.Runner.Profile profile) {

    static Route of(Config.Runner.Models models, Config.Tier tier) {
        Config.Runner.Profile profile = switch (tier) {
            case SIMPLE -> models.profiles().simple();
            case MEDIUM -> models.profiles().medium();
            case COMPLEX -> models.profiles().complex();
        };
        return new Route(
                profile.model() == null ? models.model() : profile.model(),
                profile.effort() == null ? models.effort() : profile.effort(),
                profile);
    }

    /** Whether the tier decided what ran, given which parts of the route the agent took. */
    boolean isTiered(boolean tookModel, boolean tookEffort) {
        return profile.model() != null ? tookModel : profile.effort() != null && tookEffort;
    }

    boolean continues(Conversation earlier) {
        return Objects.equals(model, earlier.model()) && Objects.equals(effort, earlier.effort());
    }
}
