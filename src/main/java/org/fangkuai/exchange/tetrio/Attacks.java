package org.fangkuai.exchange.tetrio;

import java.util.ArrayDeque;
import java.util.Deque;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.TetrioScoring;

/** A player's own attacks. They cancel the garbage in the inbox, and the garbage that they cross on their way. */
final class Attacks {
    /** 2025-02-16 00:00 UTC. Before then, the opener phase was one piece shorter. */
    private static final long FULL_OPENER_PHASE_SINCE = 1_739_664_000_000L;

    /** No real attack comes near this, and the attacks of the longest game cannot overflow with it. */
    private static final int MAX_ROWS = 4000;

    private final TetrioScoring scoring;
    private final GarbageOptions options;
    private final Inbox inbox;
    private final int openerPhase;
    private final Deque<Sent> inFlight = new ArrayDeque<>();
    private double multiplier;
    private int total;
    private int sentRows;
    private int sentCount;

    /** An attack that the opponent has not acknowledged yet. They are numbered from 1. */
    private record Sent(int number, int rows) {}

    Attacks(GameOptions game, Inbox inbox, long playedAt) {
        this.inbox = inbox;
        scoring = game.scoring();
        options = game.garbage();
        multiplier = options.multiplier();
        openerPhase = options.openerPhase() - (playedAt < FULL_OPENER_PHASE_SINCE ? 1 : 0);
    }

    int total() {
        return total;
    }

    int sent() {
        return sentRows;
    }

    void startFrame(int frame) {
        if (frame > options.margin()) {
            multiplier += options.increase() / Frames.PER_SECOND;
        }
    }

    /** Makes the attacks of a line clear. Each is numbered and cancelled on its own. */
    void afterClear(LineClear clear, int pieces) {
        int surge = multiplied(scoring.surge(clear));
        int third = (int) Math.round(surge / 3.0);
        offer(third, pieces);
        offer(third, pieces);
        offer(surge - 2 * third, pieces);
        offer(multiplied(scoring.lineAttack(clear)) + scoring.garbageBonus(clear), pieces);
        offer(clear.perfect() ? multiplied(scoring.allClear().rows()) : 0, pieces);
    }

    void receive(GameEvent.Attack attack) {
        int left = attack.rows();
        if (options.cancelsInFlight() && attack.acknowledged().isPresent()) {
            while (!inFlight.isEmpty()
                    && inFlight.getFirst().number <= attack.acknowledged().getAsInt()) {
                inFlight.removeFirst();
            }
            while (left > 0 && !inFlight.isEmpty()) {
                Sent crossed = inFlight.removeFirst();
                if (crossed.rows > left) {
                    inFlight.addFirst(new Sent(crossed.number, crossed.rows - left));
                }
                left -= crossed.rows;
            }
        }
        inbox.add(attack, left);
    }

    private int multiplied(double rows) {
        return (int) Math.min(rows * multiplier, MAX_ROWS);
    }

    private void offer(int rows, int pieces) {
        if (rows <= 0 || !options.enabled()) {
            return;
        }
        total += rows;
        int bonus = pieces <= openerPhase && inbox.rows() >= sentRows ? rows : 0;
        int left = rows - inbox.cancel(rows + bonus);
        if (left > 0) {
            sentRows += left;
            inFlight.addLast(new Sent(++sentCount, left));
        }
    }
}
