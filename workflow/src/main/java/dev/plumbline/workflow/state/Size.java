package dev.plumbline.workflow.state;

/** Which flow a change takes. */
public enum Size {
    SMALL,
    BUGFIX,
    NORMAL,
    LARGE
}
