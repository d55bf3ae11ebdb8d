package org.fangkuai.ui.viewer;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.history.OwnMatch;
import org.fangkuai.match.MatchScore;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.session.RecordedRound;
import org.fangkuai.session.ReplaySession;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.race.Ghost;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.loop.PlaybackViewModel;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;

/** The view model of the replay viewer: the game that is shown, its match, and the playback position. */
public final class ViewerViewModel {
    private final ReplaySession session;
    private final PlaybackViewModel playback;
    private final ObjectProperty<GameRecord> game;
    private final BooleanProperty canRace = new SimpleBooleanProperty();
    private final LatestTask<SeekIndex> indexing;
    private final Notices notices;
    private final GameRepository repository;
    private final TimelineViewModel timeline;

    /** The rounds of the match that the game belongs to, as far as they are known. */
    private final ObjectProperty<List<RecordedRound>> rounds = new SimpleObjectProperty<>(List.of());

    public ViewerViewModel(
            SeekIndex first,
            GameLoop.Factory loops,
            BackgroundTasks tasks,
            GameRepository repository,
            Notices notices) {
        this.repository = repository;
        this.notices = notices;
        indexing = tasks.latest();
        timeline = new TimelineViewModel(repository, tasks, notices);
        session = new ReplaySession(first);
        playback = new PlaybackViewModel(session, loops);
        game = new SimpleObjectProperty<>(first.game());
    }

    /** Plays a game at normal speed, from the end of its countdown. */
    public void open(SeekIndex index) {
        open(index, List.of());
    }

    /** The same, for one of the given rounds. If none are given, a round's match is looked for in Records. */
    public void open(SeekIndex index, List<RecordedRound> match) {
        indexing.cancel();
        rounds.set(match.isEmpty() ? RecordedRound.of(index.game()).stream().toList() : match);
        playback.speed().set(1.0);
        playFromTheStart(index);
        if (match.isEmpty() && !rounds.get().isEmpty()) {
            index.game().recording().ifPresent(this::findMatchOf);
        }
    }

    TimelineViewModel timeline() {
        return timeline;
    }

    /** Such as "Round 2", or empty if the game is not a round of a match. */
    ObservableValue<Optional<Message>> roundName() {
        return Bindings.createObjectBinding(
                () -> round(0).map(shown ->
                        Message.of("match.roundNumber", shown.place().number())),
                game,
                rounds);
    }

    /** The score at the moment that is shown, such as "1–0". With more players, their name plates have the score, and this is the goal. */
    Message scoreText() {
        ViewState view = playback.state().viewProperty().get();
        if (view.spec().seats().isInRoom() && view.boards().seats() > 2) {
            return Message.of("viewer.firstTo", view.spec().seats().firstTo());
        }
        return Message.verbatim(IntStream.range(0, view.boards().seats())
                .mapToObj(seat -> Integer.toString(view.playInfo().matchScore().winsOf(seat)))
                .collect(Collectors.joining("–")));
    }

    /** Whether there is a round that many steps from the one that is shown. */
    BooleanBinding hasRound(int steps) {
        return Bindings.createBooleanBinding(() -> round(steps).isPresent(), game, rounds);
    }

    /** Plays an earlier or a later round at the same speed. */
    void stepRound(int steps) {
        round(steps)
                .ifPresent(other ->
                        indexing.run(() -> new SeekIndex(other.game()), this::playFromTheStart, notices::post));
    }

    /** Pauses where the piece of the next mistake appears. */
    void nextMistake() {
        timeline.course().getValue().mistakeAfter(position()).ifPresent(time -> {
            playback.pause();
            seek(time);
        });
    }

    /** Describes a moment of the timeline, and the mark that is there. */
    Message describe(long time, Optional<TimelineMark> mark) {
        Message when = Message.verbatim(clock(time));
        return mark.map(found -> Message.of("category.and", when, found.label()))
                .orElse(when);
    }

    PlaybackViewModel playback() {
        return playback;
    }

    ObservableValue<GameRecord> game() {
        return game;
    }

    /** The game as a replay, or empty if its inputs are unknown. Only a replay can be saved. */
    ObservableValue<Optional<Replay>> replay() {
        return game.map(GameRecord::recording);
    }

    /** The replay, if the player can take its place. Nobody can play on against a room, or in another program's game. */
    Optional<Replay> toTakeOver() {
        return game.get().recording().filter(replay -> replay.entrants().isEmpty());
    }

    boolean canPlayOn() {
        return !session.view().game().isOver();
    }

    ObservableValue<Boolean> canRace() {
        return canRace;
    }

    /** Puts the next player first, and goes on from the same moment. */
    void showOtherPlayer() {
        if (game.get().hasOtherSides()) {
            show(game.get().fromNextSeat());
        }
    }

    void showSeat(int seat) {
        show(game.get().withFirstSeat(seat));
    }

    /** Shows the same round from another side, and goes on from the same moment. */
    void show(GameRecord otherSide) {
        indexing.run(() -> new SeekIndex(otherSide), this::swapTo, notices::post);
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

    /** The mode, the player and the date. */
    ObservableValue<Message> caption(ObservableValue<Language> language) {
        return Bindings.createObjectBinding(() -> caption(language.getValue()), game, language);
    }

    Message caption(Language language) {
        ReplayInfo info = game.get().info();
        String player = game.get().entrants().stream()
                .findFirst()
                .map(Entrant::label)
                .map(language::say)
                .orElse(info.name());
        return Stream.of(player, Formats.date(language, "format.dateTime", info))
                .filter(part -> !part.isEmpty())
                .map(Message::verbatim)
                .reduce(Formats.name(game.get()), (left, right) -> Message.of("category.and", left, right));
    }

    private void swapTo(SeekIndex index) {
        long time = position();
        boolean playing = session.isMoving() && time < length();
        rounds.set(
                index.game().entrants().isEmpty()
                        ? rounds.get().stream().map(RecordedRound::fromNextSeat).toList()
                        : seenAs(index.game(), rounds.get()));
        load(index);
        seek(time);
        if (playing) {
            playback.play();
        }
    }

    private void playFromTheStart(SeekIndex index) {
        load(index);
        session.seek(index.end().startsAt() - 1);
        playback.play();
    }

    private void load(SeekIndex index) {
        game.set(index.game());
        canRace.set(Ghost.canRace(index));
        session.load(index, round(0).map(shown -> shown.place().scoreBefore()).orElse(MatchScore.NONE));
        timeline.show(index.game());
    }

    private void findMatchOf(Replay replay) {
        repository.ask(
                store -> RecordedRound.allOf(
                        OwnMatch.of(Stream.concat(Stream.of(replay), store.roundsOf(OwnMatch.idOf(replay)).stream())
                                .toList()),
                        Optional.empty()),
                match -> {
                    if (game.get().recording().map(Replay::info).equals(Optional.of(replay.info()))) {
                        rounds.set(seenAs(game.get(), match));
                    }
                },
                "history.unreadable");
    }

    /** Returns the rounds of a room from the side that one of them is seen from. Other rounds stay as they are. */
    private static List<RecordedRound> seenAs(GameRecord shown, List<RecordedRound> match) {
        return shown.entrants().stream()
                .findFirst()
                .map(member -> match.stream().map(round -> round.seenBy(member)).toList())
                .orElse(match);
    }

    private Optional<RecordedRound> round(int steps) {
        List<RecordedRound> all = rounds.get();
        return IntStream.range(0, all.size())
                .filter(index -> all.get(index).game().info().equals(game.get().info()))
                .map(index -> index + steps)
                .filter(index -> index >= 0 && index < all.size())
                .mapToObj(all::get)
                .findFirst();
    }

    private String clock(long time) {
        long countdown = playback.state().specProperty().get().countdown();
        return Formats.stat(Stat.TIME, OptionalLong.of(Math.max(0, time - countdown)));
    }
}
