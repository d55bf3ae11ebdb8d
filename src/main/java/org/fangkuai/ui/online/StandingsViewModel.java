package org.fangkuai.ui.online;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.fangkuai.engine.Outcome;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.Replay;
import org.fangkuai.room.Placing;
import org.fangkuai.room.protocol.Member;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.room.protocol.ServerMessage.Result;
import org.fangkuai.room.protocol.Standing;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.Changes;
import org.fangkuai.ui.i18n.Formats;

/** The places and figures of the round that has just ended. */
public final class StandingsViewModel {
    private static final long SECONDS_PER_MINUTE = 60;

    private final RoomViewModel room;
    private final ObservableValue<Optional<Table>> table;

    /**
     * The standings, with the best first.
     *
     * @param won whether this player has won the round
     * @param columns the names of each row's figures, of which the last is the rounds won
     */
    record Table(Message title, Message verdict, boolean won, List<Message> columns, List<Row> rows) {}

    record Row(int place, int member, Message name, boolean self, List<String> figures) {}

    public StandingsViewModel(RoomViewModel room) {
        this.room = room;
        // The start is read from the same moment as the result.
        table = Changes.of(room.result()
                .map(result -> room.now().round().flatMap(round -> result.map(end -> tableOf(round.start(), end)))));
    }

    ObservableValue<Optional<Table>> table() {
        return table;
    }

    ObservableValue<Optional<Replay>> replay() {
        return room.replay();
    }

    ObservableValue<Boolean> isReady(int member) {
        return room.state()
                .map(state -> state.member(member).filter(Member::ready).isPresent());
    }

    private Table tableOf(RoundStart start, Result result) {
        ModeSpec spec = start.settings().setup(start.seats().size()).spec();
        List<Stat> stats = switch (Placing.of(spec)) {
            case LAST_STANDING -> List.of(Stat.TIME, Stat.PPS, Stat.APM);
            case FASTEST -> List.of(Stat.STOPWATCH, Stat.PIECES, Stat.PPS);
            case HIGHEST_SCORE -> List.of(Stat.SCORE, Stat.TIME, Stat.PPS);
        };
        List<Row> rows = IntStream.range(0, start.seats().size())
                .mapToObj(seat -> rowOf(start, result, seat, stats))
                .sorted(Comparator.comparingInt(Row::place))
                .toList();
        return new Table(
                RoomTexts.joined(
                        start.settings().game().name(),
                        Message.of("online.round.number", start.place().number())),
                verdict(start, result),
                result.winner().isPresent() && rows.get(0).self(),
                Stream.concat(stats.stream().map(Formats::name), Stream.of(Message.of("online.result.wins")))
                        .toList(),
                rows);
    }

    private Row rowOf(RoundStart start, Result result, int seat, List<Stat> stats) {
        RoundStart.Seat player = start.seats().get(seat);
        Standing standing = result.standings().get(seat);
        Stream<String> figures =
                stats.stream().map(stat -> Formats.stat(stat, valueOf(stat, standing, hasFinished(seat))));
        String wins = winsAfter(start, result, seat) + " / " + start.settings().firstTo();
        return new Row(
                standing.place(),
                player.member(),
                RoomTexts.name(player),
                room.isSelf(player.member()),
                Stream.concat(figures, Stream.of(wins)).toList());
    }

    private boolean hasFinished(int seat) {
        int shownAs = room.now().round().orElseThrow().shownSeats().indexOf(seat);
        return room.view().getValue().boards().board(shownAs).outcome() == Outcome.FINISHED;
    }

    private Message verdict(RoundStart start, Result result) {
        if (result.winner().isEmpty()) {
            return Message.of("online.result.draw");
        }
        int seat = result.winner().getAsInt();
        RoundStart.Seat winner = start.seats().get(seat);
        boolean decided = winsAfter(start, result, seat) >= start.settings().firstTo();
        return room.isSelf(winner.member())
                ? Message.of(decided ? "online.result.youWinMatch" : "online.result.youWinRound")
                : Message.of(decided ? "online.result.winsMatch" : "online.result.winsRound", RoomTexts.name(winner));
    }

    private static int winsAfter(RoundStart start, Result result, int seat) {
        return start.place().winsBefore().get(seat) + (result.winner().equals(OptionalInt.of(seat)) ? 1 : 0);
    }

    /** A race has a time only for those who have finished it. */
    private static OptionalDouble valueOf(Stat stat, Standing standing, boolean finished) {
        double seconds = (double) standing.time() / Time.SECOND;
        double value = switch (stat) {
            case SCORE -> standing.score();
            case PIECES -> standing.pieces();
            case PPS -> standing.pieces() / seconds;
            case APM -> standing.attack() * SECONDS_PER_MINUTE / seconds;
            default -> standing.time();
        };
        return Double.isFinite(value) && (finished || stat != Stat.STOPWATCH)
                ? OptionalDouble.of(value)
                : OptionalDouble.empty();
    }
}
