package org.fangkuai.exchange.tetrio;

import org.fangkuai.json.Json;
import org.fangkuai.json.JsonTree;

/**
 * A player's settings for the keys. Times are in frames, and may be fractions.
 *
 * @param dcd how much of a charged DAS is lost when a piece that was against a wall turns or is replaced
 * @param sdf how many times faster than gravity a soft drop is
 * @param safeLock whether a hard drop is ignored just after a piece has locked by itself
 * @param cancel whether releasing one direction restarts the DAS of the other
 * @param softDropFirst whether an instant soft drop acts between the steps of a shift
 * @param initialRotation whether rotation keys that are down turn a new piece
 * @param initialHold whether a hold key that is down holds a new piece
 */
record KeyHandling(
        double das,
        double arr,
        double dcd,
        double sdf,
        boolean safeLock,
        boolean cancel,
        boolean softDropFirst,
        boolean initialRotation,
        boolean initialHold) {

    private static final int INSTANT_SDF = 41;

    static KeyHandling read(JsonTree handling) {
        JsonTree settings = JsonTree.of(handling.require(Json::object));
        int max = GameOptions.MAX_NUMBER;
        return new KeyHandling(
                settings.get("das").require(das -> Json.number(das, 0, max)),
                settings.get("arr").require(arr -> Json.number(arr, 0, max)),
                settings.get("dcd").number(0, max, 0),
                settings.get("sdf").require(sdf -> Json.number(sdf, 0, max)),
                settings.get("safelock").flag(false),
                settings.get("cancel").flag(false),
                settings.get("may20g").flag(true),
                settings.get("irs").word().equals("hold"),
                settings.get("ihs").word().equals("hold"));
    }

    boolean hasInstantSoftDrop() {
        return sdf == INSTANT_SDF;
    }
}
