package dev.plumbline.core;

/** How a command ended, as the process's exit status. */
public enum ExitStatus {
    DONE(0),
    FAILED(1),
    WRONG_USAGE(2),
    WAITING_FOR_PERSON(3);

    private final int code;

    ExitStatus(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
