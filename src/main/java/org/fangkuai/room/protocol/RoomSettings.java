package org.fangkuai.room.protocol;

import java.util.stream.Collectors;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.rules.Difficulty;

/**
 * What the host chooses.
 *
 * @param game one of {@link RoomMode#GAMES}
 * @param firstTo how many rounds win the match
 * @param seats how many may play; whoever comes later watches
 */
public record RoomSettings(Mode game, OptionValues options, Difficulty difficulty, int firstTo, int seats) {
    public static final RoomSettings DEFAULT =
            new RoomSettings(RoomMode.GAMES.get(0), OptionValues.NONE, Difficulty.EASY, 3, Limits.MAX_PLAYERS);

    /** Gives each of the game's options a valid value, and drops all other values. */
    public RoomSettings {
        options = new OptionValues(
                RoomMode.optionsOf(game).stream().collect(Collectors.toMap(Option::key, options::get)));
    }

    /** Another game begins with its default options. */
    public RoomSettings with(Mode other) {
        return new RoomSettings(other, OptionValues.NONE, difficulty, firstTo, seats);
    }

    public RoomSettings with(OptionValues other) {
        return new RoomSettings(game, other, difficulty, firstTo, seats);
    }

    public RoomSettings with(Difficulty other) {
        return new RoomSettings(game, options, other, firstTo, seats);
    }

    public RoomSettings withFirstTo(int rounds) {
        return new RoomSettings(game, options, difficulty, rounds, seats);
    }

    public RoomSettings withSeats(int count) {
        return new RoomSettings(game, options, difficulty, firstTo, count);
    }

    /** Returns the setup of a round, with the default handling. */
    public GameSetup setup(int players) {
        return RoomMode.setup(game, options, difficulty, players, firstTo);
    }
}
