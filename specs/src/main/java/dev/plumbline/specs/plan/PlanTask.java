package dev.plumbline.specs.plan;

import java.util.List;

/**
 * One task of a {@link PlanFile}.
 *
 * @param line of its heading or checkbox, from 1
 * @param text its whole section, verbatim
 * @param group the headings that it stands under, such as a phase, each with its introduction; may be empty
 * @param files the paths, folders and globs that it declares, without line ranges
 * @param interfaces what it consumes and produces, verbatim; may be empty
 * @param done whether it has checkboxes and all are ticked
 * @param humanSteps the first line of each unticked step that is reserved for a person
 * @param suppliesCode whether the plan gives the code, so that a cheap model will do
 * @param waitsFor the earlier tasks that must be merged before it starts
 */
public record PlanTask(
        String id,
        String title,
        int line,
        String text,
        String group,
        List<String> files,
        String interfaces,
        boolean done,
        List<String> humanSteps,
        boolean suppliesCode,
        List<String> waitsFor) {}
