package dev.plumbline.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZonedDateTime;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailuresTest {
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2030-03-01T10:00:00+02:00");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Not logged in · Please run /login                         | AUTH
            Your credit balance is too low                            | AUTH
            API Error: Request rejected (429) · check your billing    | RATE_LIMIT
            Overloaded                                                | TRANSPORT
            stream disconnected before completion                     | TRANSPORT
            unexpected status 400 Bad Request: 500 tools are too many | OTHER
            prompt is too long: 401234 tokens                         | OTHER
            """)
    void classesByWording(String text, AgentFailure.Kind kind) {
        assertThat(Failures.ofText(text)).isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Please try again in 11.054s.              | 12
            Please retry after 2 minutes              | 120
            or try again at 11:30 AM.                 | 5460
            Try again at Mar 2nd, 2030 10:00 AM.      | 86460
            Try again at Mar 99th, 2030 10:00 AM.     |
            Try again later.                          |
            """)
    void findsWhenALimitIsLifted(String text, Long seconds) {
        assertThat(RetryTime.in(text, NOW))
                .isEqualTo(seconds == null ? null : Long.valueOf(NOW.toEpochSecond() + seconds));
    }
}
