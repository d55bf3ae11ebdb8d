package org.fangkuai.ui.race;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.history.GameStore;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.session.Status;
import org.fangkuai.session.race.Ghost;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.text.BadInputException;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.SettingsViewModel;

/** Which ghost the player races, if any: that of the best game, or that of a replay which the player has picked. */
public final class RaceViewModel {
    private final GameState state;
    private final ObservableValue<GameSetup> chosen;
    private final SettingsViewModel settings;
    private final GameRepository repository;
    private final ObjectProperty<Optional<Ghost>> best = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Ghost>> picked = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Ghost>> raced = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty racing = new SimpleBooleanProperty();
    private final BooleanProperty samePieces = new SimpleBooleanProperty();
    private final ObservableValue<Optional<Ghost>> offered;
    private final ObservableValue<Optional<Wanted>> wanted;

    /** The best game of a category. Its result is included, so that a new best is a new value. */
    private record Wanted(LeaderboardKey category, long result) {}

    /** {@code chosen} is the setup of the next game. */
    public RaceViewModel(
            GameState state, ObservableValue<GameSetup> chosen, SettingsViewModel settings, GameRepository repository) {
        this.state = state;
        this.chosen = chosen;
        this.settings = settings;
        this.repository = repository;
        offered = Bindings.createObjectBinding(
                () -> picked.get().or(best::get).filter(ghost -> ghost.suits(chosen.getValue())), picked, best, chosen);
        wanted = Bindings.createObjectBinding(this::bestToLoad, chosen, repository.bests());
        settings.bind(samePieces, GameSettings.RACE_SAME_PIECES);
        settings.property(GameSettings.RACE_BEST).subscribe(racing::set);
        racing.subscribe((before, on) -> switched(on));
        chosen.subscribe((before, setup) ->
                picked.get().filter(ghost -> !ghost.suits(setup)).ifPresent(ghost -> forgetPicked()));
        wanted.subscribe(this::loadBest);
        offered.subscribe((before, now) -> updateRaced());
        state.setupProperty().subscribe((before, now) -> updateRaced());
        state.statusProperty().subscribe((before, now) -> updateRaced());
    }

    /** The ghost that the next game can be raced against. */
    public ObservableValue<Optional<Ghost>> offered() {
        return offered;
    }

    /** Whether the offered ghost is a replay that the player picked, and not the best game. */
    public ObservableValue<Boolean> isPicked() {
        return picked.map(Optional::isPresent);
    }

    /** The ghost of the game on the board. It stays while that game's result shows, even if the game beat it. */
    public ObservableValue<Optional<Ghost>> raced() {
        return raced;
    }

    /** Races a replay until the player turns the race off or chooses another mode. Its mode must have been chosen. */
    public void pick(Ghost ghost) {
        picked.set(Optional.of(ghost));
        racing.set(true);
    }

    /** Returns the start of a game on the ghost's pieces, if that is what the player wants. */
    public Optional<GameStart> knownPieces(GameSetup next) {
        return offered.getValue()
                .filter(ghost -> racing.get() && samePieces.get() && !ghost.sharesPiecesWith(next))
                .map(ghost -> ghost.onSamePieces(next));
    }

    BooleanProperty racing() {
        return racing;
    }

    BooleanProperty samePieces() {
        return samePieces;
    }

    /** Whether there is a choice of pieces. There is none if a fixed seed deals the ghost's pieces anyway. */
    ObservableValue<Boolean> offersSamePieces() {
        return offered.flatMap(ghost -> chosen.map(
                setup -> ghost.filter(some -> !some.sharesPiecesWith(setup)).isPresent()));
    }

    private void switched(boolean on) {
        if (picked.get().isEmpty() || !on) {
            settings.set(GameSettings.RACE_BEST, on);
            picked.set(Optional.empty());
        }
        updateRaced();
    }

    private void forgetPicked() {
        picked.set(Optional.empty());
        racing.set(settings.get(GameSettings.RACE_BEST));
    }

    private void updateRaced() {
        if (state.status() != Status.OVER) {
            raced.set(offered.getValue()
                    .filter(ghost ->
                            racing.get() && ghost.suits(state.setupProperty().get())));
        }
    }

    private Optional<Wanted> bestToLoad() {
        GameSetup setup = chosen.getValue();
        LeaderboardKey category = setup.category(setup.difficulty());
        return repository.bests().getValue().of(category).stream()
                .filter(result -> Ghost.isRace(setup.spec()))
                .mapToObj(result -> new Wanted(category, result))
                .findAny();
    }

    private void loadBest(Optional<Wanted> game) {
        best.set(best.get()
                .filter(ghost -> game.filter(
                                next -> next.category.equals(ghost.game().category()))
                        .isPresent()));
        game.ifPresent(asked -> repository.ask(
                store -> bestIn(store, asked.category),
                found -> {
                    if (wanted.getValue().equals(game)) {
                        best.set(found);
                    }
                },
                "history.unreadable"));
    }

    /** A best game whose replay is gone or damaged has no ghost. Records says what is wrong when it is opened there. */
    private static Optional<Ghost> bestIn(GameStore store, LeaderboardKey category) throws IOException {
        List<HistoryEntry> games = store.use(history -> history.best(category, 1));
        try {
            return games.isEmpty() ? Optional.empty() : Optional.of(Ghost.of(store.recordOf(games.get(0))));
        } catch (IOException | BadInputException unreadable) {
            return Optional.empty();
        }
    }
}
