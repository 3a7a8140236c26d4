package dev.plumbline.browser.guard;

/** Why a command stops for a person. The names are the diagnostic codes. */
enum Reason {
    PAYMENT_REQUIRED("This would spend money", ""),
    IRREVERSIBLE_BOUNDARY("This may not be undone", ""),
    ELECTRONIC_SIGNATURE("Only a person may sign", "sign"),
    IDENTITY_CHECK("Only a person may prove their identity", "pass the check"),
    CAPTCHA_DETECTED("The site asks for proof of a human", "solve it"),
    AUTH_REQUIRED("The site needs a sign-in", "sign in"),
    BLOCKED("The site refuses this browser", "look at it"),
    APPROVAL_NEEDED("A person must agree", "");

    final String headline;

    /** What the person does in the browser. */
    final String chore;

    Reason(String headline, String chore) {
        this.headline = headline;
        this.chore = chore;
    }

    /** Whether a person can allow it, as opposed to having to do it. */
    boolean isApprovable() {
        return chore.isEmpty();
    }

    /** Whether the approval of a control for this reason stands for a request that it sends. */
    boolean covers(Reason other) {
        return other == this || (this == PAYMENT_REQUIRED && other == IRREVERSIBLE_BOUNDARY);
    }
}
