package org.fangkuai.ui.imports;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.match.MatchRound;
import org.fangkuai.match.MatchState;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.MoveList;
import org.fangkuai.stats.Stat;
import org.fangkuai.stats.Statistics;
import org.fangkuai.text.Message;

/**
 * A round with its boards as they stood at the end.
 *
 * @param number counted from 1
 * @param ends the board of each seat; none if the round was refused
 */
record RoundSummary(int number, Round round, List<Snapshot> ends) {
    /** {@code position} is its place in the file, which is its number unless it names another. */
    static RoundSummary of(int position, Round round) {
        MatchState end =
                round instanceof Round.Played played ? played.game().end().state() : null;
        return new RoundSummary(
                placeOf(round).map(MatchRound::number).orElse(position),
                round,
                end == null
                        ? List.of()
                        : IntStream.range(0, end.seats()).mapToObj(end::board).toList());
    }

    /** Its place in a match that was played here. */
    Optional<MatchRound> place() {
        return placeOf(round);
    }

    private static Optional<MatchRound> placeOf(Round round) {
        return round instanceof Round.Played played ? played.game().info().round() : Optional.empty();
    }

    Optional<Snapshot> endOf(Player player) {
        int seat = round.players().indexOf(player);
        return seat < 0 || ends.isEmpty() ? Optional.empty() : Optional.of(ends.get(seat));
    }

    /** Returns a player with their place, if they took part and the round was played in a room. */
    Optional<Entrant> entrantOf(Player player) {
        int seat = round.players().indexOf(player);
        return seat < 0 ? Optional.empty() : round.entrant(seat);
    }

    /** Returns those of some players who took part: the first of them, and then the others by their places in a room. */
    List<Player> byPlace(List<Player> players) {
        Stream<Player> others = players.stream()
                .skip(1)
                .sorted(Comparator.comparing(
                        player -> entrantOf(player).map(Entrant::place).orElse(Entrant.NO_PLACE)));
        return Stream.concat(players.stream().limit(1), others)
                .filter(round.players()::contains)
                .toList();
    }

    /** The statistics to compare: the pace and the attack, or in a race the result. The round must not be refused. */
    List<Stat> stats() {
        return isRace() ? List.of(spec().ranking().stat()) : List.of(Stat.PPS, Stat.APM);
    }

    Optional<Message> refusal() {
        return round instanceof Round.Refused refused ? Optional.of(refused.reason()) : Optional.empty();
    }

    List<Player> winners() {
        return round.winners().stream().map(round.players()::get).toList();
    }

    boolean isLostBy(Player player) {
        return round.players().contains(player)
                && !winners().isEmpty()
                && !winners().contains(player);
    }

    boolean has(long game) {
        return refusal().isEmpty()
                && (round.game() instanceof MoveList list
                        ? list.seats().stream().anyMatch(board -> board.info().id() == game)
                        : round.game().info().id() == game);
    }

    /** Returns a statistic that follows from the counters and the time, or empty if the player has no board here or did not finish a race. */
    OptionalDouble stat(Stat stat, Player player) {
        return endOf(player)
                .filter(end -> !isRace() || !spec().ranking().needsGoal() || end.outcome() == Outcome.FINISHED)
                .map(end -> stat.value(end, Statistics.NONE))
                .orElse(OptionalDouble.empty());
    }

    OptionalLong length() {
        return ends.stream().mapToLong(Snapshot::elapsed).max();
    }

    /** Returns the round's game with a player in the first seat, if that player took part. It must not be refused. */
    GameRecord seenBy(Optional<Player> player) {
        int seat = player.map(round.players()::indexOf).orElse(-1);
        return seat > 0 ? round.game().withFirstSeat(seat) : round.game();
    }

    private boolean isRace() {
        return spec().seats().isInRoom() && !spec().seats().hasGarbage();
    }

    private ModeSpec spec() {
        return round.game().gameStart().setup().spec();
    }
}
