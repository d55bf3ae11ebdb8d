package org.fangkuai.session.online;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fangkuai.history.PersonalBests;
import org.fangkuai.match.MatchScore;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.Playable;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.room.ClientRound;
import org.fangkuai.room.PlayedRound;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.session.RecentEvents;
import org.fangkuai.session.Status;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.MatchStatistics;
import org.fangkuai.stats.Statistics;
import org.fangkuai.util.Lazy;

/** Turns a round into {@link ViewState}s, in which the board that is shown large comes first. */
final class RoundDisplay {
    /** More events than this in one step are from catching up with the boards, and get no effects or sound. */
    private static final int MAX_EVENTS_PER_STEP = 200;

    private final RecentEvents recent = new RecentEvents();
    private final Lazy<ViewState> empty = new Lazy<>(RoundDisplay::emptyBoards);
    private Optional<Shown> shown = Optional.empty();
    private OptionalInt watched = OptionalInt.empty();

    /** What stays the same throughout a round, and is too slow to work out for each frame. */
    private record Shown(ClientRound round, List<GameStart> starts, ModeSpec spec) {}

    void follow(ClientRound round, long time) {
        shown(round);
        recent.fade(time);
        List<SeatEvent> events = round.takeEvents();
        if (events.size() <= MAX_EVENTS_PER_STEP) {
            events.forEach(event -> recent.add(time, event));
        }
        // The round's clock stops at its limit, and effects would then never fade.
        if (time >= Limits.LAST_STAMP) {
            recent.clear();
        }
    }

    boolean hasEffects() {
        return !recent.isEmpty();
    }

    void watch(int seat) {
        watched = OptionalInt.of(seat);
    }

    List<Integer> shownSeats(ClientRound round) {
        int seats = round.start().seats().size();
        int own = round.ownSeat().orElse(0);
        int first = round.isPlaying()
                ? own
                : watched.stream().filter(seat -> seat < seats).findFirst().orElse(own);
        return PlayedRound.seatsFrom(first, seats);
    }

    ViewState emptyView() {
        return empty.get();
    }

    ViewState view(ClientRound round, boolean running, long time) {
        Shown current = shown(round);
        List<Integer> order = shownSeats(round);
        Map<Integer, Statistics> statistics = new HashMap<>();
        Map<Integer, Integer> wins = new HashMap<>();
        int winner = round.result().map(result -> result.winner().orElse(-1)).orElse(-1);
        for (int index = 0; index < order.size(); index++) {
            int seat = order.get(index);
            statistics.put(index, round.statistics(seat));
            wins.put(index, round.start().place().winsBefore().get(seat) + (seat == winner ? 1 : 0));
        }
        MatchScore score =
                new MatchScore(wins, wins.containsValue(round.start().settings().firstTo()), Optional.empty());
        List<String> names = order.stream()
                .map(seat -> round.start().seats().get(seat).name())
                .toList();
        return new ViewState(
                current.starts().get(order.get(0)),
                current.spec(),
                running ? Status.PLAYING : Status.STILL,
                new MatchState(order.stream().map(round::board).toList()),
                new MatchStatistics(statistics),
                Playable.FIRST_SEAT,
                time,
                recent.events().stream()
                        .map(timed -> new ViewState.TimedEvent(
                                timed.number(), timed.time(), order.indexOf(timed.seat()), timed.event()))
                        .toList(),
                new ViewState.PlayInfo(PersonalBests.NONE, null, score, Optional.empty(), names));
    }

    private Shown shown(ClientRound round) {
        if (shown.filter(known -> known.round().equals(round)).isEmpty()) {
            List<GameStart> starts = IntStream.range(0, round.start().seats().size())
                    .mapToObj(round.start()::gameStart)
                    .toList();
            shown = Optional.of(new Shown(round, starts, starts.get(0).setup().spec()));
            watched = OptionalInt.empty();
            recent.clear();
        }
        return shown.orElseThrow();
    }

    private static ViewState emptyBoards() {
        GameStart start = RoomSettings.DEFAULT.setup(Limits.MIN_PLAYERS).gameStart(0);
        return new ViewState(
                start,
                start.setup().spec(),
                Status.READY,
                start.newMatch().state(),
                MatchStatistics.NONE,
                Playable.FIRST_SEAT,
                0,
                List.of(),
                new ViewState.PlayInfo(PersonalBests.NONE, null, MatchScore.NONE, Optional.empty(), List.of()));
    }
}
