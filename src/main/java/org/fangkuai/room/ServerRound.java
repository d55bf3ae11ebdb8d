package org.fangkuai.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.room.protocol.Batch;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ProtocolException;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.room.protocol.Standing;
import org.fangkuai.rules.Time;

/** Referees one round. It plays every board, and alone decides attacks, holes, targets and places. */
final class ServerRound {
    /** How long the others may play on once someone has finished a race. */
    static final long TIME_TO_FINISH = 120 * Time.SECOND;

    /** How long the people wait for a round in which only bots are left. */
    static final long TIME_FOR_BOTS = 15 * Time.SECOND;

    private final RoundStart start;
    private final List<ServerBoard> boards;
    private final Audience audience;
    private final Outbox outbox;
    private final LongSupplier random;
    private final Placing placing;
    private final boolean hasGarbage;
    private long endsAt = Limits.LONGEST_ROUND;
    private Optional<ServerMessage.Result> result = Optional.empty();

    ServerRound(RoundStart start, Outbox outbox, LongSupplier random) {
        this.start = start;
        this.outbox = outbox;
        this.random = random;
        boards = IntStream.range(0, start.seats().size())
                .mapToObj(seat -> new ServerBoard(start.gameStart(seat)))
                .toList();
        audience = new Audience(boards.stream().map(ServerBoard::stream).toList(), outbox);
        ModeSpec spec = start.gameStart(0).setup().spec();
        placing = Placing.of(spec);
        hasGarbage = spec.seats().hasGarbage();
        playing().forEach(this::aimAtRandom);
    }

    RoundStart start() {
        return start;
    }

    Optional<ServerMessage.Result> result() {
        return result;
    }

    List<Snapshot> snapshots() {
        return boards.stream().map(board -> board.stream().snapshot()).toList();
    }

    /** Shows the round to a member's connection, from where the member had got to. */
    void show(long connection, int member, List<Integer> received) {
        OptionalInt seat = start.seatOf(member);
        Optional<ServerBoard> own = seat.stream().mapToObj(boards::get).findFirst();
        outbox.send(
                connection,
                new ServerMessage.Round(start, own.map(ServerBoard::accepted).orElse(0)));
        own.ifPresent(board -> board.reminders().forEach(message -> outbox.send(connection, message)));
        audience.add(connection, seat, received);
    }

    void stopShowing(long connection) {
        audience.remove(connection);
    }

    /** Plays a member's inputs. Those that were on their way when the board was ended are dropped. */
    void play(int member, Batch batch, long now) {
        int seat = start.seatOf(member)
                .orElseThrow(() -> new ProtocolException(CloseReason.FORGED, "inputs from a spectator"));
        if (!isPlaying(seat)) {
            return;
        }
        List<Event> events = boards.get(seat).play(batch, clock(now));
        audience.relay(seat, batch.from());
        for (Event event : events) {
            if (hasGarbage && event instanceof Event.Locked lock && lock.sent() > 0) {
                attack(seat, lock.sent(), clock(now));
            }
        }
        if (!isPlaying(seat)) {
            afterGameOver(seat, clock(now));
        }
        endIfDecided();
    }

    /** A seat that cannot be attacked leaves the choice to the server. */
    void chooseTarget(int member, OptionalInt wanted) {
        start.seatOf(member).stream()
                .filter(seat -> hasGarbage && isPlaying(seat))
                .forEach(seat -> {
                    if (opponentsOf(seat).contains(wanted.orElse(-1))) {
                        aim(seat, new ServerMessage.Target(wanted.getAsInt(), /* chosen= */ true));
                    } else {
                        aimAtRandom(seat);
                    }
                });
    }

    void forfeit(int member, long now) {
        start.seatOf(member).stream().filter(this::isPlaying).forEach(seat -> {
            stop(seat, /* won= */ false);
            afterGameOver(seat, clock(now));
            endIfDecided();
        });
    }

    /** Returns why a connected member is too late, if they are. */
    Optional<CloseReason> lateness(int member, long now) {
        OptionalInt seat = start.seatOf(member);
        return seat.isEmpty() ? Optional.empty() : boards.get(seat.getAsInt()).lateness(clock(now), Limits.MAX_LAG);
    }

    void tick(long now) {
        audience.tick();
        for (int seat = 0; seat < boards.size(); seat++) {
            if (boards.get(seat).lateness(clock(now), Limits.FORFEIT_LAG).isPresent()) {
                forfeit(start.seats().get(seat).member(), now);
            }
        }
        if (result.isEmpty() && clock(now) >= endsAt) {
            end();
        }
    }

    private void attack(int from, int rows, long clock) {
        boards.get(from).target().filter(target -> isPlaying(target.seat())).ifPresent(target -> {
            RefereeInput.Garbage garbage =
                    new RefereeInput.Garbage(Math.min(rows, RefereeInput.Garbage.MAX_ROWS), nextInt(Board.WIDTH));
            audience.tell(target.seat(), boards.get(target.seat()).attack(from, garbage, clock));
            if (!target.chosen()) {
                aimAtRandom(from);
            }
        });
    }

    private void aimAtRandom(int seat) {
        List<Integer> opponents = opponentsOf(seat);
        if (hasGarbage && !opponents.isEmpty()) {
            aim(seat, new ServerMessage.Target(opponents.get(nextInt(opponents.size())), /* chosen= */ false));
        }
    }

    private void aim(int seat, ServerMessage.Target target) {
        if (!boards.get(seat).target().equals(Optional.of(target))) {
            boards.get(seat).aimAt(target);
            audience.tell(seat, target);
        }
    }

    private void afterGameOver(int seat, long clock) {
        for (int other : playing()) {
            if (boards.get(other)
                    .target()
                    .filter(target -> target.seat() == seat)
                    .isPresent()) {
                aimAtRandom(other);
            }
        }
        if (Placing.hasFinished(boards.get(seat).stream().snapshot())) {
            endsAt = Math.min(endsAt, clock + TIME_TO_FINISH);
        }
        if (playing().stream().allMatch(other -> start.seats().get(other).bot().isPresent())) {
            endsAt = Math.min(endsAt, clock + TIME_FOR_BOTS);
        }
    }

    private void endIfDecided() {
        List<Integer> playing = playing();
        if (playing.isEmpty() || (playing.size() == 1 && hasWon(playing.get(0)))) {
            end();
        }
    }

    private boolean hasWon(int seat) {
        List<Snapshot> others = new ArrayList<>(snapshots());
        Snapshot last = others.remove(seat);
        return placing.isWonBy(last, others);
    }

    private void end() {
        List<Snapshot> last = snapshots();
        List<Integer> places = placing.places(last);
        ServerMessage.Result end = new ServerMessage.Result(IntStream.range(0, boards.size())
                .mapToObj(seat -> Standing.of(places.get(seat), last.get(seat)))
                .toList());
        // In a race, a board that ends as a win would seem to have reached the goal.
        playing()
                .forEach(seat ->
                        stop(seat, placing != Placing.FASTEST && end.winner().equals(OptionalInt.of(seat))));
        result = Optional.of(end);
        audience.announce(end);
    }

    private void stop(int seat, boolean won) {
        ServerMessage.Stop stop = boards.get(seat).stop(won);
        audience.tell(seat, stop);
        audience.relay(seat, stop.count());
    }

    private List<Integer> opponentsOf(int seat) {
        return playing().stream().filter(other -> other != seat).toList();
    }

    private List<Integer> playing() {
        return IntStream.range(0, boards.size()).filter(this::isPlaying).boxed().toList();
    }

    private boolean isPlaying(int seat) {
        return !boards.get(seat).stream().isOver();
    }

    private long clock(long now) {
        return now - start.startsAt();
    }

    private int nextInt(int bound) {
        return Math.floorMod(random.getAsLong(), bound);
    }
}
