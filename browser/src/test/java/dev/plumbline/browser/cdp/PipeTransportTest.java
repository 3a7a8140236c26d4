package dev.plumbline.browser.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.data.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PipeTransportTest {
    @Property(seed = "1")
    void messagesArriveWholeHoweverThePipeCutsThem(@ForAll List<String> texts, @ForAll byte cut) throws IOException {
        List<String> sent = texts.stream().map(Json::compact).toList();
        var wire = new ByteArrayOutputStream();
        for (String message : sent) {
            new PipeTransport(InputStream.nullInputStream(), wire).send(message.getBytes(UTF_8));
        }
        var trickle = new ByteArrayInputStream(wire.toByteArray()) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1 + (cut & 0x7F)));
            }
        };

        var transport = new PipeTransport(trickle, wire);

        for (String message : sent) {
            assertThat(transport.receive()).isEqualTo(message.getBytes(UTF_8));
        }
        assertThat(transport.receive()).isNull();
    }
}
