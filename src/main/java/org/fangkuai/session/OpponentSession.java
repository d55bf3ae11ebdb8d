package org.fangkuai.session;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.fangkuai.match.MatchRound;
import org.fangkuai.match.MatchScore;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Seats;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.session.players.BotFactory;
import org.fangkuai.session.players.BotPlayer;
import org.fangkuai.text.Message;

/**
 * The computer players of a live game, and its match. Between two rounds the next one is already autosaved with the
 * score, so that the match is resumed after a restart as any unfinished game is.
 */
final class OpponentSession {

    private final BotFactory bots;
    private final LongSupplier seeds;
    private final ReplaySink sink;
    private List<BotPlayer> players = List.of();
    private MatchScore score = MatchScore.NONE;
    private Optional<Recorder> nextRound = Optional.empty();

    OpponentSession(BotFactory bots, LongSupplier seeds, ReplaySink sink) {
        this.bots = bots;
        this.seeds = seeds;
        this.sink = sink;
    }

    MatchScore score() {
        return score;
    }

    /** Creates the next game. It is the next round of the match, unless that is over or the setup is of another kind. */
    Recorder newGame(GameSetup setup) {
        ReplayInfo info = sink.newInfo();
        Optional<Recorder> waiting =
                nextRound.filter(round -> isSameKind(round.gameStart().setup(), setup));
        Seats seats = setup.spec().seats();
        MatchRound round = waiting.map(Recorder::info).orElse(info).roundOrFirst(seats.count());
        GameStart start = waiting.map(next -> onSeedOf(next.gameStart(), setup))
                .orElseGet(() -> setup.gameStart(seeds.getAsLong()));
        return new Recorder(seats.hasOpponents() ? info.in(round) : info, start);
    }

    /** Starts the computer players of a game, and takes up its score. */
    void join(Recorder game, boolean fromAFile) {
        score = game.info().round().map(MatchRound::scoreBefore).orElse(MatchScore.NONE);
        players = game.isOver() ? List.of() : bots.opponents(game.gameStart(), fromAFile);
        if (!fromAFile && !score.equals(MatchScore.NONE)) {
            sink.save(game.partialReplay());
        }
    }

    /** Forgets the match, and the round that was waiting. */
    void leave() {
        close();
        score = MatchScore.NONE;
        nextRound.ifPresent(unplayed -> sink.save(unplayed.finalReplay()));
        nextRound = Optional.empty();
    }

    /** Stops the computer players. The match is kept. */
    void close() {
        players.forEach(BotPlayer::close);
        players = List.of();
    }

    List<SeatEvent> advance(Recorder game, long until) {
        return BotPlayer.advance(game, players, until, /* waits= */ false);
    }

    void pause() {
        players.forEach(BotPlayer::pause);
    }

    /** Counts a game that has ended and has been saved. */
    void endRound(Recorder ended) {
        GameSetup setup = ended.gameStart().setup();
        Seats seats = setup.spec().seats();
        if (seats.hasOpponents()) {
            Optional<Message> forfeit = players.stream()
                    .flatMap(player -> player.forfeit().stream())
                    .findFirst();
            score = score.after(ended.state(), seats.firstTo(), forfeit);
            if (!score.decided()) {
                MatchRound next = ended.info()
                        .roundOrFirst(seats.count())
                        .next(ended.state().winners());
                Recorder waiting = new Recorder(sink.newInfo().in(next), setup.gameStart(seeds.getAsLong()));
                nextRound = Optional.of(waiting);
                sink.save(waiting.partialReplay());
            }
        }
        close();
    }

    /** A match that began with a fixed seed keeps it, so that all of its rounds are in one leaderboard. */
    private static GameStart onSeedOf(GameStart round, GameSetup chosen) {
        return new GameSetup(
                        chosen.mode(),
                        chosen.choices(),
                        round.setup().givenSeed(),
                        chosen.difficulty(),
                        chosen.handling())
                .gameStart(round.seed());
    }

    private static boolean isSameKind(GameSetup one, GameSetup other) {
        return one.mode().equals(other.mode()) && one.choices().equals(other.choices());
    }
}
