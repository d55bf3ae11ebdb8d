package org.fangkuai.ui.imports;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.session.RecordedRound;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;

/** The view model of the match screen: the files that were opened, the match that is shown, and who the player is. */
public final class MatchViewModel {
    private final SettingsViewModel settings;
    private final Notices notices;
    private final LatestTask<MatchSummary> reading;
    private final ObjectProperty<List<OpenedFile>> files = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<MatchSummary> match;
    private final ObjectProperty<RoundSummary> selected;
    private final BooleanProperty answered = new SimpleBooleanProperty();
    private final ObservableValue<String> name;
    private final ObservableValue<Optional<Player>> you;

    public MatchViewModel(MatchSummary first, SettingsViewModel settings, BackgroundTasks tasks, Notices notices) {
        this.settings = settings;
        this.notices = notices;
        reading = tasks.latest();
        match = new SimpleObjectProperty<>(first);
        selected = new SimpleObjectProperty<>(first.rounds().get(0));
        name = settings.property(GameSettings.TETRIO_NAME);
        you = Bindings.createObjectBinding(() -> match.get().you(name.getValue()), match, name);
    }

    /** Shows a match. {@code all} lists the files that were opened with it, beginning with its own. */
    public void open(MatchSummary first, List<OpenedFile> all) {
        reading.cancel();
        answered.set(false);
        files.set(all);
        show(first);
    }

    /** Selects the round that has a game. */
    public void selectGame(long id) {
        match.get().rounds().stream().filter(round -> round.has(id)).findFirst().ifPresent(selected::set);
    }

    ObservableValue<List<OpenedFile>> files() {
        return files;
    }

    ObservableValue<MatchSummary> match() {
        return match;
    }

    ObjectProperty<RoundSummary> selected() {
        return selected;
    }

    /** The player at this computer, if they took part in the match. */
    ObservableValue<Optional<Player>> you() {
        return you;
    }

    /** Whether to ask which player is you. Once a name is known, it is not asked for again. */
    ObservableValue<Boolean> asks() {
        return Bindings.createBooleanBinding(
                () -> match.get().namesPlayers() && name.getValue().isEmpty() && !answered.get(),
                match,
                name,
                answered);
    }

    /** The players in the order of the score and the figures, which begins with you. */
    List<Player> players() {
        return match.get().playersFrom(you.getValue());
    }

    /** Remembers which player is you. Choosing none forgets your name only if it is one of this match. */
    void chooseYou(Optional<Player> player) {
        answered.set(true);
        if (player.isPresent() || you.getValue().isPresent()) {
            settings.set(GameSettings.TETRIO_NAME, player.map(Player::name).orElse(""));
        }
        selectFirstLoss();
    }

    void choose(OpenedFile file) {
        reading.run(
                file::read,
                this::show,
                reason -> notices.post(
                        Message.of("replay.unopened", file.sources().get(0).label(), reason)));
    }

    /** The selected round with you, or else the first player of the score, on the left. A refused round has no game. */
    Optional<GameRecord> game() {
        return Optional.of(selected.get())
                .filter(round -> round.refusal().isEmpty())
                .map(round -> round.seenBy(players().stream().findFirst()));
    }

    /** The rounds that can be watched, from the same side as {@link #game}. */
    List<RecordedRound> watchable() {
        return RecordedRound.allOf(match.get().file(), players().stream().findFirst());
    }

    /** The score after a round, such as "2–1". */
    String scoreAfter(RoundSummary round) {
        return players().stream()
                .map(player -> Integer.toString(match.get().winsAfter(round, player)))
                .collect(Collectors.joining("–"));
    }

    /** Why the selected round cannot be shown, or else why the first such round cannot. */
    Optional<Message> refusal() {
        return Stream.concat(Stream.of(selected.get()), match.get().rounds().stream())
                .flatMap(round ->
                        round.refusal().map(reason -> Message.of("match.refusal", round.number(), reason)).stream())
                .findFirst();
    }

    /** The wins of the first player of the score after a round, for a match whose whole score is too long for a row. */
    int ownWinsAfter(RoundSummary round) {
        return match.get().winsAfter(round, players().get(0));
    }

    /** Who won a round in a room of several, unless that was you. */
    Optional<Message> winner(RoundSummary round) {
        return round.winners().stream()
                .filter(player -> round.entrantOf(player).isPresent()
                        && round.round().players().size() > 2)
                .filter(player -> !you.getValue().equals(Optional.of(player)))
                .findFirst()
                .map(player -> Message.of("match.winner", match.get().nameOf(player)));
    }

    Message outcome(RoundSummary round) {
        return you.getValue()
                .flatMap(round::entrantOf)
                .flatMap(entrant -> outcomeByPlace(entrant, round))
                .orElseGet(() -> outcomeByWinner(round));
    }

    /** Returns empty where "Won" or "Lost" says it all. */
    private static Optional<Message> outcomeByPlace(Entrant you, RoundSummary round) {
        int players = round.round().players().size();
        if (!you.isPlaced()) {
            return Optional.of(Message.of("match.cutShort"));
        }
        if (you.place() == 1) {
            return Optional.of(Message.of("match.drawn"))
                    .filter(any -> round.winners().isEmpty());
        }
        return Optional.of(Message.of("match.placeOf", you.placeLabel(), players))
                .filter(any -> players > 2);
    }

    private Message outcomeByWinner(RoundSummary round) {
        if (round.winners().isEmpty()) {
            return Message.of(
                    round.round().players().size() > 1 ? "match.undecided" : "match.roundNumber", round.number());
        }
        return you.getValue()
                .filter(round.round().players()::contains)
                .map(player -> Message.of(round.isLostBy(player) ? "match.lost" : "match.won"))
                .orElseGet(
                        () -> Message.of("match.winner", round.winners().get(0).name()));
    }

    private void show(MatchSummary shown) {
        match.set(shown);
        selectFirstLoss();
    }

    /** A lost round has the most to teach. */
    private void selectFirstLoss() {
        Optional<Player> player = you.getValue();
        match.get().rounds().stream()
                .min(Comparator.comparing(
                                (RoundSummary round) -> round.refusal().isPresent())
                        .thenComparing(round -> player.filter(round::isLostBy).isEmpty()))
                .ifPresent(selected::set);
    }
}
