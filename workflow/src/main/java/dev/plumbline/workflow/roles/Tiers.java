package dev.plumbline.workflow.roles;

import dev.plumbline.core.config.Config;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Phase;

/** Which strength of model a role gets. */
public final class Tiers {
    private Tiers() {}

    public static Config.Tier of(Facts.Complexity complexity) {
        return switch (complexity) {
            case LOW -> Config.Tier.SIMPLE;
            case NORMAL -> Config.Tier.MEDIUM;
            case HIGH -> Config.Tier.COMPLEX;
        };
    }

    public static Config.Tier above(Config.Tier tier) {
        return tier == Config.Tier.SIMPLE ? Config.Tier.MEDIUM : Config.Tier.COMPLEX;
    }

    /** Judgement gets the strongest; writing tests and code follows the planner's estimate. The config can pin any role. */
    public static Config.Tier of(Phase phase, Facts.Complexity complexity, Config config) {
        return config.runner()
                .roleProfiles()
                .getOrDefault(
                        phase.roleName(),
                        switch (phase.step()) {
                            case PROPOSER, PLANNER, CRITIC, REVIEWER -> Config.Tier.COMPLEX;
                            case TESTER, IMPLEMENTER -> of(complexity);
                            default -> Config.Tier.MEDIUM;
                        });
    }
}
