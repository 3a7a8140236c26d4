package dev.plumbline.specs.plan;

/** Where a task stands in its plan. Its heading or checkbox is the first row of the body. */
record Section(String id, String title, String group, Passage body) {
    static final String ID = "[A-Za-z]{0,2}+\\.?\\d{1,9}+(?:\\.\\d{1,9}+){0,4}+[A-Za-z]?";
    static final String LETTER_ID = "(?-i:[A-Z])(?![\\p{L}\\d])";
    static final String TASK_WORD = "Task|Задача|Görev|任务|작업|태스크";
    static final String STEP_WORD = "Step|Шаг|Adım|步骤|단계";

    int line() {
        return body.first().number();
    }

    boolean done() {
        return body.rows().stream().anyMatch(row -> row.box() != null)
                && body.rows().stream().noneMatch(Row::isOpenBox);
    }
}
