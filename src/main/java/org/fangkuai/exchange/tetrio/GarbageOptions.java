package org.fangkuai.exchange.tetrio;

import org.fangkuai.json.JsonTree;

/**
 * How garbage is sent and how it rises. Times are in frames.
 *
 * @param travelTime how long confirmed garbage waits before it may rise
 * @param cap the rows that may rise after one lock
 * @param multiplier what attacks are multiplied by; after {@code margin} it grows by {@code increase} a second
 * @param openerPhase the pieces during which an attack can cancel twice its size
 * @param cancelsInFlight whether attacks that cross on their way cancel each other
 * @param messinessBetween the chance that the hole moves after an attack
 * @param messinessWithin the chance that it moves within one
 */
record GarbageOptions(
        boolean enabled,
        double travelTime,
        double cap,
        double multiplier,
        double margin,
        double increase,
        int openerPhase,
        boolean cancelsInFlight,
        double messinessBetween,
        double messinessWithin) {

    static GarbageOptions read(JsonTree options) {
        int max = GameOptions.MAX_NUMBER;
        JsonTree passthrough = options.get("passthrough");
        return new GarbageOptions(
                options.get("hasgarbage").flag(false),
                options.get("garbagespeed").number(0, max, 20),
                Math.min(
                        options.get("garbagecap").number(0, max, 8),
                        options.get("garbagecapmax").number(0, max, 40)),
                options.get("garbagemultiplier").number(0, max, 1),
                options.get("garbagemargin").number(0, GameOptions.MAX_MARGIN, 0),
                options.get("garbageincrease").number(0, max, 0),
                options.get("openerphase").integer(0, max, 0),
                !passthrough.isPresent() || passthrough.word().equals("zero"),
                options.get("messiness_change").number(0, max, 1),
                options.get("messiness_inner").number(0, max, 0));
    }
}
