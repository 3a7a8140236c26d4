package dev.plumbline.specs.plan;

/** Where a task stands in its plan. Its heading or checkbox is the first row of the body. */
record Section(String id, String title, String group, Passage body) {
    int line() {
        return body.rows().getFirst().number();
    }

    boolean done() {
        return body.rows().stream().anyMatch(row -> row.box() != null)
                && body.rows().stream().noneMatch(Row::isOpenBox);
    }
}
