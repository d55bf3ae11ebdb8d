package org.fangkuai.replay;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.rules.Time;
import org.jspecify.annotations.Nullable;

/**
 * A recorded game: its {@link GameStart} and its timestamped inputs.
 *
 * @param length the time that the game has reached
 * @param entrants who played each seat of a round in a room; empty in any other game
 * @param summary null while the game can still be resumed
 */
public record Replay(
        ReplayInfo info,
        GameStart gameStart,
        boolean ranked,
        List<Entry> entries,
        long length,
        List<Entrant> entrants,
        @Nullable Summary summary)
        implements GameRecord {
    public static final int MAX_HOURS = 24;
    public static final long LONGEST = MAX_HOURS * 3600 * Time.SECOND;
    public static final int MAX_ENTRIES = 2_000_000;
    public static final int MAX_MEGABYTES = 32;

    public Replay {
        entries = List.copyOf(entries);
        entrants = List.copyOf(entrants);
    }

    /** Creates the replay of a game that was played at this computer. */
    public Replay(
            ReplayInfo info,
            GameStart gameStart,
            boolean ranked,
            List<Entry> entries,
            long length,
            @Nullable Summary summary) {
        this(info, gameStart, ranked, entries, length, List.of(), summary);
    }

    /** Returns this game up to {@code time} as a new, unranked game that another player can continue. A round keeps its number and score, but in a new match. */
    public Replay forkAt(long time, ReplayInfo by) {
        return new Replay(
                info.round().map(round -> by.in(round.inMatch(by.id()))).orElse(by),
                gameStart,
                false,
                entries.stream().takeWhile(entry -> entry.time() <= time).toList(),
                time,
                null);
    }

    @Override
    public List<PlayedMove> moves(int seat) {
        return ReplayPlayer.atStart(entrants.isEmpty() ? this : withInputsOf(seat))
                .movesToTheEnd(seat);
    }

    @Override
    public Optional<Replay> recording() {
        return Optional.of(this);
    }

    @Override
    public boolean hasOtherSides() {
        return !entrants.isEmpty();
    }

    @Override
    public GameRecord withFirstSeat(int seat) {
        return hasOtherSides() && seat != Playable.FIRST_SEAT ? new ReplayFromSeat(this, seat) : this;
    }

    @Override
    public GameRecord fromNextSeat() {
        return withFirstSeat(Playable.FIRST_SEAT + 1);
    }

    @Override
    public Playback playback() {
        return ReplayPlayer.atStart(this);
    }

    /** A finished game counts under the easiest difficulty that it used. */
    @Override
    public LeaderboardKey category() {
        return summary == null ? GameRecord.super.category() : gameStart.setup().category(summary.easiest());
    }

    /** Returns the value by which the game is ranked, or empty if it is not ranked. */
    public OptionalLong result() {
        return ranked && summary != null
                ? summary.result(gameStart.setup().spec().ranking())
                : OptionalLong.empty();
    }

    /** The entries without the hashes. */
    public Stream<Entry.Stamped> inputs() {
        return entries.stream().filter(Entry.Stamped.class::isInstance).map(Entry.Stamped.class::cast);
    }

    /** A board in a room does not depend on the others, so their inputs need not be played. */
    private Replay withInputsOf(int seat) {
        List<Entry> own = inputs().filter(each -> each.seat() == seat)
                .map(Entry.class::cast)
                .toList();
        return new Replay(info, gameStart, false, own, length, entrants, null);
    }
}
