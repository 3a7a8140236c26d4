package dev.plumbline.workflow.hosts;

import dev.plumbline.agents.AgentTask.Access;
import dev.plumbline.workflow.definitions.Definitions;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** The roles that {@code plumb next} can hand out in a project. */
public final class HostRoles {
    /** The per-task loop's, which no flow names. */
    private static final Map<String, Access> OF_PLANS = Map.of(
            "surveyor", Access.READ, "implementer", Access.WRITE, "reviewer", Access.READ, "adjudicator", Access.READ);

    private HostRoles() {}

    /** A role has one agent, so it gets the widest access of its phases. */
    public static Map<String, Access> in(Path project) {
        Map<String, Access> roles = new TreeMap<>(OF_PLANS);
        Definitions.in(project).flows().values().stream()
                .flatMap(flow -> flow.phases().stream())
                .filter(phase -> phase.step().isRole())
                .forEach(phase ->
                        roles.merge(phase.roleName(), phase.access(), BinaryOperator.maxBy(Comparator.naturalOrder())));
        return roles;
    }
}
