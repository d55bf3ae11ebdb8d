package org.fangkuai.input;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;

/**
 * Makes one press of a worn key whose contact closes twice. A real press is never delayed. Only a release that comes
 * within 20 ms of its press waits, to see whether the contact closes again.
 */
public final class BounceFilter {
    private static final long WINDOW = TimeUnit.MILLISECONDS.toNanos(20);

    /** Players tap these up to 30 times per second, so a short gap after a release may be meant. */
    private static final Set<Action> TAPPED_FAST = Set.of(Action.LEFT, Action.RIGHT, Action.DOWN);

    /** A stall this long can hold two real presses of one key, which then arrive together. */
    private static final long STALL = TimeUnit.MILLISECONDS.toNanos(50);

    private static final long STALL_IF_TAPPED_FAST = TimeUnit.MILLISECONDS.toNanos(30);

    /** A hard drop cannot be taken back, so a second one is believed only after a longer stall. */
    private static final long STALL_IF_DROP = TimeUnit.MILLISECONDS.toNanos(150);

    private enum State {
        DOWN,
        /** Released so soon that the release has not been passed on yet. */
        IN_DOUBT,
        UP,
        /** Closed again just after its release. It is ignored until it opens. */
        BOUNCED
    }

    private record Contact(Action action, State state, long pressedAt, long releasedAt) {
        Contact in(State next) {
            return new Contact(action, next, pressedAt, releasedAt);
        }

        Contact released(State next, long nanos) {
            return new Contact(action, next, pressedAt, nanos);
        }
    }

    private final Map<PhysicalKey, Contact> contacts = new LinkedHashMap<>();
    private long now;
    private long sincePulse;
    private long stallLength;
    private long stallEnd;

    /**
     * Call this before each pulse, press and release.
     *
     * @param pulsing whether pulses were due since the last call, so that a long gap means a stall
     * @param release is given each waiting release that has proved real, with its time
     */
    public void advanceTo(long nanos, boolean pulsing, ObjLongConsumer<PhysicalKey> release) {
        sincePulse = pulsing ? Math.max(0, nanos - now) : 0;
        if (sincePulse > STALL_IF_TAPPED_FAST) {
            stallLength = sincePulse;
            stallEnd = nanos;
        }
        now = nanos;
        contacts.replaceAll((key, contact) -> {
            if (contact.state != State.IN_DOUBT || nanos - contact.pressedAt <= WINDOW) {
                return contact;
            }
            release.accept(key, contact.releasedAt);
            return contact.in(State.UP);
        });
    }

    /** Whether a press is a new one. A bounce is not, and neither is the system's key repeat. */
    public boolean press(PhysicalKey key, Action action) {
        Contact last = contacts.get(key);
        if (last == null || last.state == State.UP) {
            boolean bounced = last != null && !TAPPED_FAST.contains(action) && isJustAfter(last.releasedAt, action);
            contacts.put(key, new Contact(action, bounced ? State.BOUNCED : State.DOWN, now, now));
            return !bounced;
        }
        if (last.state == State.IN_DOUBT) {
            contacts.put(key, last.in(State.DOWN));
        }
        return false;
    }

    /** Whether a release is to be passed on now. */
    public boolean release(PhysicalKey key) {
        Contact last = contacts.get(key);
        if (last == null || last.state == State.UP || last.state == State.IN_DOUBT) {
            return false;
        }
        boolean inDoubt =
                last.state == State.DOWN && now - last.pressedAt <= WINDOW && isJustAfter(last.pressedAt, last.action);
        contacts.put(key, last.released(inDoubt ? State.IN_DOUBT : State.UP, now));
        return last.state == State.DOWN && !inDoubt;
    }

    /** Forgets keys whose release will never be reported. */
    public void forget(Predicate<PhysicalKey> lost) {
        contacts.keySet().removeIf(lost);
    }

    /**
     * A contact takes time to bounce, so two events at the same instant are no bounce. JavaFX does not say when a key
     * moved, so neither are events that have queued up behind a stall.
     */
    private boolean isJustAfter(long earlier, Action action) {
        boolean queued = now - stallEnd <= WINDOW && stallLength > stallFor(action);
        // The frame that shows a drop can be slow, and the bounce may have waited behind it.
        long earliest = action == Action.DROP ? now - sincePulse : now;
        return !queued && now != earlier && earliest - earlier <= WINDOW;
    }

    private static long stallFor(Action action) {
        if (action == Action.DROP) {
            return STALL_IF_DROP;
        }
        return TAPPED_FAST.contains(action) ? STALL_IF_TAPPED_FAST : STALL;
    }
}
