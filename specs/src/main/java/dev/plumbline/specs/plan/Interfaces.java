package dev.plumbline.specs.plan;

import static java.util.stream.Collectors.joining;

/** What a task says that it takes from other tasks and gives to them. */
record Interfaces(String text, String consumes, String produces) {
    private static final Label ANY = new Label("Interfaces?|Интерфейсы|Consumes|Produces");
    private static final Label CONSUMES = new Label("Consumes");
    private static final Label PRODUCES = new Label("Produces");

    static Interfaces of(Passage task) {
        return new Interfaces(text(ANY, task), text(CONSUMES, task), text(PRODUCES, task));
    }

    private static String text(Label label, Passage task) {
        return label.fields(task).stream().map(Passage::text).collect(joining("\n"));
    }
}
