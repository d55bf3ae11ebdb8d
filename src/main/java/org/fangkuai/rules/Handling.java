package org.fangkuai.rules;

/**
 * How a player likes the piece to answer. Times are in milliseconds.
 *
 * @param das the delay before a held Left or Right repeats
 * @param arr the time between repeats; 0 goes to the wall
 * @param softDropFactor how many times faster than gravity Down is; 0 is instant
 * @param softDropCarries whether a held Down goes on with the next piece
 * @param opposite what Left or Right does when the other, pressed later, is released
 * @param dropGuard how long a hard drop is ignored after a lock that the player did not ask for
 * @param dasCut how long auto shift pauses after a turn or a spawn
 * @param initialActions whether a held turn or hold applies at the spawn
 */
public record Handling(
        int das,
        int arr,
        int softDropFactor,
        boolean softDropCarries,
        Opposite opposite,
        int dropGuard,
        KickStyle kicks,
        int dasCut,
        boolean initialActions) {
    public static final int INSTANT = 0;

    /** The limit of each time. */
    public static final int LONGEST = 60_000;

    public static final Handling DEFAULT =
            new Handling(167, 33, 20, true, Opposite.AT_ONCE, 80, KickStyle.SRS, 0, false);

    /** How the earlier of two opposite keys takes over again. */
    public enum Opposite {
        AT_ONCE,
        AFTER_DELAY
    }

    /** The default handling, but for the three things that are changed most. */
    public static Handling of(int das, int arr, KickStyle kicks) {
        return new Handling(
                das,
                arr,
                DEFAULT.softDropFactor,
                DEFAULT.softDropCarries,
                DEFAULT.opposite,
                DEFAULT.dropGuard,
                kicks,
                DEFAULT.dasCut,
                DEFAULT.initialActions);
    }
}
