package org.fangkuai.ui.viewer;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.match.MatchRound;
import org.fangkuai.match.MatchScore;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.session.ImportedGames;
import org.fangkuai.session.ReplaySession;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.loop.PlaybackViewModel;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;

/** The view model of the replay viewer: the game that is shown, and the playback position. */
public final class ViewerViewModel {
    private final ReplaySession session;
    private final PlaybackViewModel playback;
    private final ObjectProperty<GameRecord> game;
    private final LatestTask<SeekIndex> indexing;
    private final Notices notices;
    private final ObjectProperty<OptionalInt> round = new SimpleObjectProperty<>(OptionalInt.empty());

    public ViewerViewModel(SeekIndex first, GameLoop.Factory loops, BackgroundTasks tasks, Notices notices) {
        this.notices = notices;
        indexing = tasks.latest();
        session = new ReplaySession(first);
        playback = new PlaybackViewModel(session, loops);
        game = new SimpleObjectProperty<>(first.game());
    }

    /** Plays a game at normal speed, from the end of its countdown. */
    public void open(SeekIndex index) {
        open(index, OptionalInt.empty());
    }

    /** The same, for a game that may be a numbered round of a match. */
    public void open(SeekIndex index, OptionalInt number) {
        round.set(number);
        indexing.cancel();
        game.set(index.game());
        playback.speed().set(1.0);
        session.load(
                index, index.game().info().round().map(MatchRound::scoreBefore).orElse(MatchScore.NONE));
        session.seek(index.end().startsAt() - 1);
        playback.play();
    }

    PlaybackViewModel playback() {
        return playback;
    }

    ObservableValue<GameRecord> game() {
        return game;
    }

    /** The game as a replay, or empty if its inputs are unknown. Only a replay can be saved. */
    ObservableValue<Optional<Replay>> replay() {
        return game.map(shown -> shown instanceof Replay own ? Optional.of(own) : Optional.empty());
    }

    boolean canPlayOn() {
        return !session.view().game().isOver();
    }

    ObservableValue<Boolean> hasOtherPlayer() {
        return game.map(shown -> ImportedGames.fromNextSeat(shown).isPresent());
    }

    /** Puts the next player first, and goes on from the same moment. */
    void showOtherPlayer() {
        ImportedGames.fromNextSeat(game.get())
                .ifPresent(other -> indexing.run(() -> new SeekIndex(other), this::swapTo, notices::post));
    }

    long position() {
        return session.position();
    }

    long length() {
        return session.length();
    }

    /** Formats the position and the length, such as "0:12 / 1:30". The countdown is left out. */
    String positionText() {
        return clock(position()) + " / " + clock(length());
    }

    void seek(long time) {
        playback.update(() -> session.seek(time));
    }

    void stepBack() {
        playback.update(session::stepBack);
    }

    void stepForward() {
        playback.update(session::stepForward);
    }

    /** The mode, the round, the player and the date. */
    ObservableValue<Message> caption(ObservableValue<Language> language) {
        return Bindings.createObjectBinding(() -> caption(language.getValue()), game, round, language);
    }

    Message caption(Language language) {
        ReplayInfo info = game.get().info();
        Stream<Message> who = Stream.of(info.name(), Formats.date(language, "format.dateTime", info))
                .filter(part -> !part.isEmpty())
                .map(Message::verbatim);
        return Stream.concat(round.get().stream().mapToObj(number -> Message.of("match.roundNumber", number)), who)
                .reduce(Formats.name(game.get()), (left, right) -> Message.of("category.and", left, right));
    }

    private void swapTo(SeekIndex index) {
        long time = position();
        boolean playing = session.isMoving();
        game.set(index.game());
        session.load(index, MatchScore.NONE);
        seek(time);
        if (playing) {
            playback.play();
        }
    }

    private String clock(long time) {
        long countdown = playback.state().specProperty().get().countdown();
        return Formats.stat(Stat.TIME, OptionalLong.of(Math.max(0, time - countdown)));
    }
}
