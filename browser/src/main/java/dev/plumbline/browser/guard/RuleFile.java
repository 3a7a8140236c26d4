package dev.plumbline.browser.guard;

import dev.plumbline.core.data.Default;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stop rules of one language, or those that a project adds. A project can only add stops, and lift none. */
record RuleFile(
        @Default("1") int version,
        @Nullable Signs payment,
        @Nullable Signs irreversible,
        @Nullable Signs signature,
        @Nullable Signs identity,
        @Nullable Signs captcha,
        @Nullable Signs auth,
        @Nullable Signs blocked) {
    /**
     * The terms that give a reason away, by where they are sought.
     *
     * @param controls the name of what is activated
     * @param near the text around a control whose own name says little, and the message of a dialog
     * @param fields the name of a field or, for a payment, of a key in a request
     * @param requests the path and operation of a request that writes
     * @param pages a short page or a dialog
     */
    record Signs(
            List<String> controls, List<String> near, List<String> fields, List<String> requests, List<String> pages) {
        Signs {
            Stream.of(controls, near, fields, requests, pages)
                    .flatMap(List::stream)
                    .forEach(term -> {
                        if (Wording.words(term).isEmpty()) {
                            throw new IllegalArgumentException(
                                    "The term '" + term + "' has no letter, so it would match everything.");
                        }
                    });
        }
    }

    RuleFile {
        if (version != 1) {
            throw new IllegalArgumentException("This build reads only version 1 of the stop rules.");
        }
    }

    Optional<Signs> signsOf(Reason reason) {
        return Optional.ofNullable(
                switch (reason) {
                    case PAYMENT_REQUIRED -> payment;
                    case IRREVERSIBLE_BOUNDARY -> irreversible;
                    case ELECTRONIC_SIGNATURE -> signature;
                    case IDENTITY_CHECK -> identity;
                    case CAPTCHA_DETECTED -> captcha;
                    case AUTH_REQUIRED -> auth;
                    case BLOCKED -> blocked;
                    case APPROVAL_NEEDED -> null;
                });
    }
}
