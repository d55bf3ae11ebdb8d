package org.fangkuai.exchange.imported;

import org.fangkuai.rules.Time;
import org.fangkuai.text.BadInputException;

/** How large a replay from another program may be. Each limit is far above what real files need. */
public final class Limits {
    /** The size of a file, and of a code once it is unpacked. */
    public static final int MEGABYTES = 64;

    public static final int CHARACTERS = MEGABYTES << 20;
    public static final int HOURS_PER_GAME = 3;
    public static final long LONGEST_GAME = HOURS_PER_GAME * 3600 * Time.SECOND;

    /** The time of all games in a file, added up. */
    public static final int HOURS_PER_FILE = 24;

    public static final int GAMES_PER_FILE = 5000;
    public static final int PLAYERS_PER_ROUND = 16;
    public static final int PIECES_PER_GAME = 100_000;

    private Limits() {}

    public static BadInputException gameTooLong() {
        return new BadInputException("error.import.gameTooLong", HOURS_PER_GAME);
    }

    public static BadInputException tooManyPieces() {
        return new BadInputException("error.import.tooManyPieces", PIECES_PER_GAME);
    }
}
