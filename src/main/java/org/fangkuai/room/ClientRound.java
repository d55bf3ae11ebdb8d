package org.fangkuai.room;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.Playable;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.replay.Entrant;
import org.fangkuai.room.protocol.Batch;
import org.fangkuai.room.protocol.ProtocolException;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.room.protocol.Standing;
import org.fangkuai.room.protocol.TimedInput;
import org.fangkuai.stats.Statistics;

/**
 * A round as a client keeps it. The player's own board runs on the client's clock, and never waits. Each other board is
 * played as far as the server has sent it.
 */
public final class ClientRound {
    private final RoundStart start;
    private final OptionalInt ownSeat;
    private final Placing placing;
    private final List<BoardStream> boards = new ArrayList<>();
    private final Map<Integer, Statistics> statistics = new HashMap<>();
    private final List<SeatEvent> events = new ArrayList<>();
    private int attacksTaken;
    private boolean stopped;
    private Optional<ServerMessage.Target> target = Optional.empty();
    private Optional<ServerMessage.Result> result = Optional.empty();

    ClientRound(RoundStart start, int member) {
        this.start = start;
        ownSeat = start.seatOf(member);
        placing = Placing.of(start.gameStart(0).setup().spec());
        for (int seat = 0; seat < start.seats().size(); seat++) {
            boards.add(new BoardStream(start.gameStart(seat)));
        }
    }

    public RoundStart start() {
        return start;
    }

    /** Empty for a spectator. */
    public OptionalInt ownSeat() {
        return ownSeat;
    }

    /** Whether the player has a board whose game is not over. */
    public boolean isPlaying() {
        return own().filter(board -> !board.isOver()).isPresent();
    }

    public Snapshot board(int seat) {
        return boards.get(seat).snapshot();
    }

    public List<Snapshot> boards() {
        return boards.stream().map(BoardStream::snapshot).toList();
    }

    public Statistics statistics(int seat) {
        return statistics.getOrDefault(seat, Statistics.NONE);
    }

    public Optional<ServerMessage.Target> target() {
        return target.filter(any -> isPlaying());
    }

    public Optional<ServerMessage.Result> result() {
        return result;
    }

    /** Each seat's place. Before the result only some are known, and a late input can still change those. */
    public List<OptionalInt> places() {
        List<Snapshot> now = boards();
        List<Integer> places = result.map(
                        end -> end.standings().stream().map(Standing::place).toList())
                .orElseGet(() -> placing.places(now));
        return IntStream.range(0, now.size())
                .mapToObj(seat -> result.isPresent() || placing.isSettled(now.get(seat))
                        ? OptionalInt.of(places.get(seat))
                        : OptionalInt.empty())
                .toList();
    }

    /** Returns the player's own board as a game with one seat, whose inputs go to the server. */
    public Playable ownBoard() {
        return new OwnBoard(ownSeat.orElseThrow());
    }

    /** Returns what has happened on all boards since the last call. */
    public List<SeatEvent> takeEvents() {
        List<SeatEvent> taken = List.copyOf(events);
        events.clear();
        return taken;
    }

    /** Returns the round so far. It has places only if the result has come. */
    public PlayedRound played() {
        List<PlayedRound.Board> played = IntStream.range(0, boards.size())
                .mapToObj(seat -> new PlayedRound.Board(
                        boards.get(seat).first(boards.get(seat).size()),
                        boards.get(seat).time(),
                        result.map(end -> end.standings().get(seat).place()).orElse(Entrant.NO_PLACE)))
                .toList();
        return new PlayedRound(start, ownSeat.orElse(0), played);
    }

    Optional<BoardStream> own() {
        return ownSeat.isPresent() ? Optional.of(boards.get(ownSeat.getAsInt())) : Optional.empty();
    }

    /** Whether the server has ended the player's board, and wants no more of its inputs. */
    boolean isStopped() {
        return stopped || result.isPresent();
    }

    List<Integer> received() {
        return boards.stream().map(BoardStream::size).toList();
    }

    void receive(ServerMessage message) {
        if (message instanceof ServerMessage.Inputs inputs) {
            requireOpponent(inputs.seat());
            require(
                    !boards.get(inputs.seat()).isOver()
                            || inputs.batch().inputs().isEmpty(),
                    "inputs after the end");
            record(inputs.seat(), boards.get(inputs.seat()).play(inputs.batch()));
        } else if (message instanceof ServerMessage.Result end) {
            finish(end);
        } else {
            require(ownSeat.isPresent(), "a player's message for a spectator");
            receiveAsPlayer(ownSeat.getAsInt(), message);
        }
    }

    /** After a dropped connection the server repeats attacks and a stop, which count only once. */
    private void receiveAsPlayer(int seat, ServerMessage message) {
        if (message instanceof ServerMessage.Attack attack) {
            requireOpponent(attack.from());
            require(attack.number() <= attacksTaken, "an attack is missing");
            if (attack.number() == attacksTaken) {
                attacksTaken++;
                BoardStream board = boards.get(seat);
                record(
                        seat,
                        board.play(new Batch(
                                board.size(), List.of(new TimedInput(board.time(), attack.garbage())), board.time())));
            }
        } else if (message instanceof ServerMessage.Target aim) {
            requireOpponent(aim.seat());
            target = Optional.of(aim);
        } else if (message instanceof ServerMessage.Stop stop && !isStopped()) {
            rewind(seat, stop);
        }
    }

    /** The board has run on while the server's word was on its way, so it is played again up to that word. */
    private void rewind(int seat, ServerMessage.Stop stop) {
        BoardStream ahead = boards.get(seat);
        require(stop.count() <= ahead.size() && stop.time() <= ahead.time(), "a stop in the future");
        BoardStream board = new BoardStream(start.gameStart(seat));
        statistics.put(seat, Statistics.NONE.after(board.play(new Batch(0, ahead.first(stop.count()), stop.time()))));
        boards.set(seat, board);
        record(seat, board.apply(stop.input()));
        stopped = true;
    }

    private void finish(ServerMessage.Result end) {
        require(end.standings().size() == boards.size(), "a result for other seats");
        for (int seat = 0; seat < boards.size(); seat++) {
            Standing standing = end.standings().get(seat);
            require(
                    boards.get(seat).isOver()
                            && standing.place() <= boards.size()
                            && standing.equals(Standing.of(standing.place(), board(seat))),
                    "a result that the inputs do not give");
        }
        require(result.orElse(end).equals(end), "another result");
        result = Optional.of(end);
    }

    private List<Event> record(int seat, List<Event> happened) {
        if (!happened.isEmpty()) {
            statistics.put(seat, statistics(seat).after(happened));
            happened.forEach(event -> events.add(new SeatEvent(seat, event)));
        }
        return happened;
    }

    private void requireOpponent(int seat) {
        require(seat < boards.size() && seat != ownSeat.orElse(-1), "no such opponent");
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw ProtocolException.badMessage(otherwise);
        }
    }

    private final class OwnBoard implements Playable {
        private final int own;

        OwnBoard(int own) {
            this.own = own;
        }

        @Override
        public MatchState state() {
            return MatchState.of(board(own));
        }

        @Override
        public long time() {
            return boards.get(own).time();
        }

        @Override
        public boolean isOver() {
            return boards.get(own).isOver();
        }

        @Override
        public List<SeatEvent> advanceTo(long time) {
            return inFirstSeat(record(own, boards.get(own).advanceTo(time)));
        }

        @Override
        public List<SeatEvent> apply(long time, int seat, Input input) {
            return inFirstSeat(record(own, boards.get(own).apply(new TimedInput(time, input))));
        }

        private List<SeatEvent> inFirstSeat(List<Event> happened) {
            return happened.stream()
                    .map(event -> new SeatEvent(FIRST_SEAT, event))
                    .toList();
        }
    }
}
