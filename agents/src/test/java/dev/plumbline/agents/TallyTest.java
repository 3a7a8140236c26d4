package dev.plumbline.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TallyTest {
    /** Every third amount is of a run that is killed before it tells its totals. */
    @Property(seed = "1")
    void theReceiptsOfAConversationAddUpToItsLastTotal(@ForAll List<@IntRange(max = 100_000) Integer> amounts) {
        Usage counted = Usage.UNKNOWN;
        long total = 0;
        long told = 0;
        long tokens = 0;
        double usd = 0;
        for (int amount : amounts) {
            total += amount;
            boolean killed = amount % 3 == 1;
            Tally tally = Tally.of(counted, killed ? Usage.UNKNOWN : new Usage(total / 1000.0, total, total));
            counted = tally.counted();
            if (!killed) {
                told = total;
                tokens += tally.run().inputTokens();
                usd += tally.run().costUsd();
            }
        }

        assertThat(tokens).isEqualTo(told);
        assertThat(usd).isCloseTo(told / 1000.0, within(1e-6));
    }

    @Test
    void aTotalThatBeganAnewIsAllThisRuns() {
        var small = new Usage(1.0, 10L, 1L);

        assertThat(Tally.of(new Usage(5.0, 50L, 5L), small)).isEqualTo(new Tally(small, small));
    }
}
