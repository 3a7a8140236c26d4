package dev.plumbline.browser.page;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Deadline;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A tab's main frame or an iframe. It outlives its documents, and moves between channels as it changes process. */
public final class Frame {
    private final String id;
    private final @Nullable Frame parent;
    private final List<Frame> children = new CopyOnWriteArrayList<>();
    private volatile Channel channel;
    private volatile @Nullable World world;
    private volatile String url = "about:blank";

    Frame(String id, @Nullable Frame parent, Channel channel) {
        this.id = id;
        this.parent = parent;
        this.channel = channel;
    }

    public String id() {
        return id;
    }

    public @Nullable Frame parent() {
        return parent;
    }

    public List<Frame> children() {
        return children;
    }

    public Optional<Frame> child(String childId) {
        return children.stream().filter(child -> child.id.equals(childId)).findFirst();
    }

    /** Where an iframe shows in its parent's viewport, and at which scale. No object if it is hidden. */
    public JsonNode area(Deadline deadline) {
        World outer = Objects.requireNonNull(parent).world(deadline);
        outer.discovery().findFrames(deadline);
        return outer.call("frameBox", deadline, id);
    }

    public String url() {
        return url;
    }

    /** The world of the present document. Throws {@link CdpException} between two documents. */
    public World world(Deadline deadline) {
        if (world == null) {
            // Chrome announces the new context before it answers.
            channel.call("Page.createIsolatedWorld", Map.of("frameId", id, "worldName", World.NAME), deadline);
        }
        World present = world;
        if (present == null) {
            throw new CdpException("The frame has no document");
        }
        return present;
    }

    boolean holds(World candidate) {
        return candidate.equals(world) && candidate.channel().isOpen();
    }

    boolean isOn(Channel candidate) {
        return candidate.equals(channel);
    }

    void moveTo(Channel newChannel) {
        channel = newChannel;
    }

    void enter(World newWorld) {
        channel = newWorld.channel();
        world = newWorld;
    }

    void leaveIf(Predicate<World> ended) {
        World present = world;
        if (present != null && ended.test(present)) {
            world = null;
        }
    }

    void setUrl(String newUrl) {
        url = newUrl;
    }
}
