package dev.plumbline.workflow.state;

import dev.plumbline.core.config.Config;

/** A point where a person decides whether the change goes on. */
public enum Gate {
    PLAN,
    TESTS;

    boolean isOn(Config.Autonomy autonomy) {
        return switch (autonomy) {
            case SUPERVISED -> true;
            case CHECKPOINT -> this == PLAN;
            case AUTONOMOUS -> false;
        };
    }
}
