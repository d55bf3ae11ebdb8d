package org.fangkuai.replay;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.match.MatchRound;
import org.fangkuai.mode.GameStart;
import org.fangkuai.rules.Handling;

/**
 * A round in a room as another player had it: one seat of the replay comes first, and the others keep their order.
 * Making one plays nothing, so it is cheap.
 */
public record ReplayFromSeat(Replay replay, int seat) implements GameRecord {

    /** The id is not the replay's, so that this seat's review is never stored as that of the replay's own player. */
    @Override
    public ReplayInfo info() {
        ReplayInfo own = replay.info();
        return new ReplayInfo(
                ~own.id() + seat,
                replay.entrants().get(seat).name(),
                own.playedAt(),
                own.round().map(round -> new MatchRound(round.match(), round.number(), reordered(round.winsBefore()))));
    }

    @Override
    public GameStart gameStart() {
        return replay.gameStart().with(handling());
    }

    @Override
    public List<Entrant> entrants() {
        return reordered(replay.entrants());
    }

    @Override
    public long length() {
        return replay.length();
    }

    @Override
    public List<PlayedMove> moves(int shown) {
        return replay.moves(original(shown));
    }

    /** The hashes depend on the order of the seats, so they are left out. */
    @Override
    public Playback playback() {
        List<Entry> entries = replay.inputs()
                .<Entry>map(each -> new Entry.Stamped(each.time(), shown(each.seat()), each.input()))
                .toList();
        return new Replay(info(), gameStart(), false, entries, length(), entrants(), null).playback();
    }

    @Override
    public Optional<Replay> recording() {
        return Optional.of(replay);
    }

    @Override
    public boolean hasOtherSides() {
        return true;
    }

    @Override
    public GameRecord withFirstSeat(int shown) {
        return replay.withFirstSeat(original(shown));
    }

    @Override
    public GameRecord fromNextSeat() {
        return replay.withFirstSeat((seat + 1) % replay.entrants().size());
    }

    /** Each board of a room sets its handling with its first input. */
    private Handling handling() {
        return replay.inputs()
                .filter(each -> each.seat() == seat)
                .findFirst()
                .map(first -> first.input() instanceof PlayerInput.SetHandling set ? set.handling() : null)
                .orElse(replay.gameStart().setup().handling());
    }

    private <T> List<T> reordered(List<T> bySeat) {
        return IntStream.range(0, bySeat.size())
                .mapToObj(shown -> bySeat.get(original(shown)))
                .toList();
    }

    private int original(int shown) {
        return shown == 0 ? seat : shown <= seat ? shown - 1 : shown;
    }

    private int shown(int original) {
        return original == seat ? 0 : original < seat ? original + 1 : original;
    }
}
