package org.fangkuai.exchange.tetrio;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonTree;
import org.fangkuai.mode.builtin.GameKind;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.SpinRule;
import org.fangkuai.rules.TetrioScoring;

/**
 * The options of one game. A file leaves out those that have their default value. Times are in frames.
 *
 * @param engine the version of TETR.IO's engine
 * @param goodStart whether the first piece is never S, Z or O
 * @param lines the lines that finish the game, or 0 if none do
 * @param kind what the game is played for, unless it is a round of a match
 */
record GameOptions(
        int engine,
        long seed,
        boolean goodStart,
        int lines,
        GameKind kind,
        Set<Button> buttons,
        boolean infiniteHold,
        Locking locking,
        KeyHandling handling,
        Speed.Options speed,
        TetrioScoring scoring,
        GarbageOptions garbage) {

    /** No real option comes near this, and arithmetic on a number below it cannot overflow. */
    static final int MAX_NUMBER = 1_000_000;

    /** A margin can be far beyond the end of any game, to switch its increase off. */
    static final long MAX_MARGIN = Long.MAX_VALUE;

    private static final int MAX_STREAK_GAIN = 1000;
    private static final int OLDEST_ENGINE = 15;
    private static final int NEWEST_ENGINE = 19;

    /**
     * When a piece locks, and when that ends the game.
     *
     * @param clutch whether a line clear saves a player whose piece is, or would spawn, too high
     * @param lockOut whether a lock wholly above the visible rows ends the game
     */
    record Locking(double time, int resets, boolean clutch, boolean lockOut) {}

    static GameOptions read(JsonTree options, boolean isOldFormat) {
        PlayableRules.check(options, isOldFormat);
        JsonTree objective = options.get("objective");
        GameKind kind =
                switch (options.get("objective_type").or(objective.get("type")).word()) {
                    case "lines" -> GameKind.SPRINT;
                    case "timed" -> GameKind.ULTRA;
                    default -> GameKind.FREE_PLAY;
                };
        JsonTree count = options.get("objective_count").or(objective.get("count"));
        return new GameOptions(
                options.get("version")
                        .integer(OLDEST_ENGINE, NEWEST_ENGINE, isOldFormat ? OLDEST_ENGINE : NEWEST_ENGINE),
                options.get("seed").require(seed -> Json.whole(seed, Long.MIN_VALUE, Long.MAX_VALUE)),
                options.get("no_szo").flag(false),
                kind == GameKind.SPRINT ? count.integer(0, MAX_NUMBER, 0) : 0,
                kind,
                buttons(options),
                options.get("infinite_hold").flag(false),
                new Locking(
                        options.get("locktime").number(0, MAX_MARGIN, 30),
                        options.get("lockresets").integer(0, MAX_NUMBER, 15),
                        options.get("clutch").flag(true),
                        !options.get("nolockout").flag(false)),
                KeyHandling.read(options.get("handling")),
                Speed.Options.read(options),
                scoring(options),
                GarbageOptions.read(options));
    }

    boolean isNewestEngine() {
        return engine == NEWEST_ENGINE;
    }

    private static Set<Button> buttons(JsonTree options) {
        return Stream.of(Button.values())
                .filter(button -> switch (button) {
                    case HALF -> options.get("allow180").flag(false);
                    case DROP -> options.get("allow_harddrop").flag(true);
                    case HOLD -> options.get("display_hold").flag(true);
                    default -> true;
                })
                .collect(Collectors.toUnmodifiableSet());
    }

    private static TetrioScoring scoring(JsonTree options) {
        SpinRule spins = switch (options.get("spinbonuses").word()) {
            case "all-mini" -> SpinRule.ALL_MINI;
            case "all-mini+" -> SpinRule.ALL_MINI_PLUS;
            default -> SpinRule.T_ONLY;
        };
        TetrioScoring.AllClear allClear = new TetrioScoring.AllClear(
                options.get("allclear_garbage").integer(0, MAX_NUMBER, 10),
                options.get("allclear_b2b").integer(0, MAX_STREAK_GAIN, 0),
                options.get("allclear_b2b_dupes").flag(true));
        return new TetrioScoring(
                spins,
                options.get("b2bchaining").flag(false),
                new TetrioScoring.Charging(
                        options.get("b2bcharging").flag(false),
                        options.get("b2bcharge_at").integer(0, MAX_NUMBER, 4),
                        options.get("b2bcharge_base").integer(0, MAX_NUMBER, 0)),
                options.get("allclears").flag(true) ? allClear : new TetrioScoring.AllClear(0, 0, false),
                options.get("garbagespecialbonus").flag(false));
    }
}
