package org.fangkuai.learn;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;

/** The game that everyone gets on one day. Its seed is the day, so it has a leaderboard of its own. */
public record DailyChallenge(Mode mode, OptionValues choices, long seed) {
    /** Changing this list would give players of different versions different games. */
    private static final List<Map.Entry<String, OptionValues>> GAMES = List.of(
            Map.entry("dig", OptionValues.NONE.with("rows", "18")),
            Map.entry("sprint", OptionValues.NONE.with("rows", "40")),
            Map.entry("dig", OptionValues.NONE.with("rows", "10")),
            Map.entry("ultra", OptionValues.NONE));

    public static DailyChallenge of(long day) {
        Map.Entry<String, OptionValues> game = GAMES.get(Math.floorMod(day, GAMES.size()));
        return new DailyChallenge(Modes.named(game.getKey()), game.getValue(), day);
    }

    public GameSetup setup(Handling handling) {
        return new GameSetup(mode, choices, OptionalLong.of(seed), Difficulty.EASY, handling);
    }

    public LeaderboardKey category() {
        return setup(Handling.DEFAULT).category(Difficulty.EASY);
    }
}
