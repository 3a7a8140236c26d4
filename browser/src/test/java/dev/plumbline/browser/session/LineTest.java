package dev.plumbline.browser.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class LineTest {
    @Property(seed = "3", tries = 50)
    void turnsComeInOrderWhoeverLeavesEarly(@ForAll @Size(max = 8) List<Boolean> leavesEarly) {
        var opening = new CompletableFuture<Boolean>();
        var line = new Line(opening);
        List<Integer> served = new CopyOnWriteArrayList<>();
        List<Integer> staying = new ArrayList<>();
        for (int i = 0; i < leavesEarly.size(); i++) {
            int comer = i;
            var leave = new Cancellation();
            var turn = CompletableFuture.supplyAsync(
                    () -> line.inTurn(Deadline.unlimited(leave), () -> served.add(comer)), Thread::startVirtualThread);
            while (line.length() == staying.size()) {
                Deadline.after(Duration.ofSeconds(10)).pause(Duration.ofMillis(1));
            }
            if (leavesEarly.get(i)) {
                leave.cancel();
                assertThatThrownBy(turn::join).hasMessageContaining(Deadline.CANCELLED);
            } else {
                staying.add(comer);
            }
        }
        assertThat(served).isEmpty();

        opening.complete(true);
        line.emptied().join();

        assertThat(served).isEqualTo(staying);
        assertThat(line.length()).isZero();
    }
}
