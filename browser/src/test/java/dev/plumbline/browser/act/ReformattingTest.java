package dev.plumbline.browser.act;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReformattingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5551234  | (555) 123-4 | true
            555-1234 | (555) 1234  | true
            ab12     | AB 12       | true
            1234.5   | $1,234.50   | true
            ''       | (___) ___   | true
            -5       | 5           | false
            1.5      | 15          | false
            a.b      | ab          | false
            123456   | 1234        | false
            new      | oldnew      | false
            ...      | ''          | false
            ''       | old         | false
            """)
    void onlyDressingCountsAsReformatting(String typed, String shown, boolean explained) {
        assertThat(Reformatting.explains(typed, shown)).isEqualTo(explained);
    }
}
