package org.fangkuai.session;

import java.util.List;
import java.util.Optional;
import org.fangkuai.match.MatchScore;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Seats;
import org.fangkuai.replay.Recorder;
import org.fangkuai.session.players.BotFactory;
import org.fangkuai.session.players.BotPlayer;
import org.fangkuai.text.Message;

/** The computer players of a live game, and the score of its match. */
final class OpponentSession {
    private final BotFactory bots;
    private List<BotPlayer> players = List.of();
    private MatchScore score = MatchScore.NONE;

    OpponentSession(BotFactory bots) {
        this.bots = bots;
    }

    MatchScore score() {
        return score;
    }

    void join(GameStart gameStart, boolean fromAFile) {
        players = bots.opponents(gameStart, fromAFile);
    }

    /** Stops the computer players. The score is reset unless another round of the same match follows. */
    void leave(boolean matchGoesOn) {
        closePlayers();
        score = matchGoesOn && !score.decided() ? score : MatchScore.NONE;
    }

    List<SeatEvent> advance(Recorder game, long until) {
        return BotPlayer.advance(game, players, until, /* waits= */ false);
    }

    void pause() {
        players.forEach(BotPlayer::pause);
    }

    void endRound(Recorder ended) {
        Seats seats = ended.gameStart().setup().spec().seats();
        if (seats.hasOpponents()) {
            Optional<Message> forfeit = players.stream()
                    .flatMap(player -> player.forfeit().stream())
                    .findFirst();
            score = score.after(ended.state(), seats.firstTo(), forfeit);
        }
        closePlayers();
    }

    private void closePlayers() {
        players.forEach(BotPlayer::close);
        players = List.of();
    }
}
