package org.fangkuai.match;

/** Who carries the attacks between the boards of a match, and declares its winner. */
public sealed interface Referee {
    /** Whether the boards send each other garbage. */
    boolean sendsGarbage();

    /** The {@link Match} itself is the referee. */
    record Local(GarbageRouter router) implements Referee {
        @Override
        public boolean sendsGarbage() {
            return !router.equals(GarbageRouter.NONE);
        }
    }

    /** A room's server is the referee. Its decisions reach each board as inputs, so the boards are independent. */
    record Server(boolean sendsGarbage) implements Referee {}
}
