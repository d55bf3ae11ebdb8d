package org.fangkuai.rules;

/**
 * The player's settings for how a piece responds to the keys. Times are in milliseconds.
 *
 * @param das delayed auto shift: the delay before a held Left or Right repeats
 * @param arr auto repeat rate: the time between repeats; 0 moves the piece straight to the wall
 * @param softDropFactor how many times faster than gravity a soft drop is; 0 is instant
 * @param softDropCarries whether a held soft drop continues with the next piece
 * @param opposite when a held Left or Right resumes after the opposite key, pressed later, is released
 * @param dropGuard how long a hard drop is ignored after a lock that the player did not ask for
 * @param dasCut how long auto shift pauses after a rotation or a spawn
 * @param initialActions whether a rotate or hold key that is already down applies when a piece spawns (IRS and IHS)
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

    /** The maximum of each time setting, in milliseconds. */
    public static final int LONGEST = 60_000;

    public static final Handling DEFAULT =
            new Handling(167, 33, 20, true, Opposite.AT_ONCE, 80, KickStyle.SRS, 0, false);

    /** When a held Left or Right resumes after the opposite key is released: at once, or after a new DAS delay. */
    public enum Opposite {
        AT_ONCE,
        AFTER_DELAY
    }

    /** Returns the default handling with the given DAS, ARR and kicks, which are the settings changed most often. */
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
