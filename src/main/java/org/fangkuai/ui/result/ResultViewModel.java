package org.fangkuai.ui.result;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.Seats;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.GameResult;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.race.Ghost;
import org.fangkuai.session.result.EarlierGames;
import org.fangkuai.session.result.GameTrace;
import org.fangkuai.session.result.Totals;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;
import org.jspecify.annotations.Nullable;

/**
 * The view model of a result. The headline and the game's own figures are there at once. The averages, the pace and the
 * clears follow from the background, where the work stops as soon as the result is gone.
 */
public final class ResultViewModel {
    private final GameState state;
    private final ObservableValue<Optional<Ghost>> ghost;
    private final TakeawayViewModel takeaway;
    private final GameRepository repository;
    private final Notices notices;
    private final LatestTask<Details> tracing;
    private final ObjectProperty<Optional<Finished>> finished = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Details> details = new SimpleObjectProperty<>(Details.NONE);
    private final ObservableValue<List<Figure>> figures;

    /** The traces of the games that the last result was compared with, by id. The next result needs most of them. */
    private Map<Long, GameTrace> traces = Map.of();

    /** A game as it stood when it ended. */
    record Finished(ViewState view, Replay replay, Headline headline) {
        boolean isShort() {
            return ResultFigures.isShort(view.spec());
        }

        boolean showsPace() {
            return !isShort()
                    && view.game().counters().pieces() >= PaceLines.MIN_PIECES
                    && view.game().elapsed() > 0;
        }

        boolean showsClears() {
            return !isShort() && view.statistics().clears().lines() > 0;
        }

        boolean showsTakeaway() {
            return !isShort() && view.game().counters().pieces() > 0;
        }

        /** The name of each seat's player, or no name in a game without opponents. */
        List<Message> players() {
            Seats seats = view.spec().seats();
            return IntStream.range(0, seats.hasOpponents() ? seats.count() : 0)
                    .mapToObj(seat -> seat == Playable.FIRST_SEAT
                            ? Message.of(seats.secondPerson().isPresent() ? "result.firstPlayer" : "result.you")
                            : Formats.value(Names.of(seats.at(seat))))
                    .toList();
        }
    }

    private record Details(
            PaceLines pace,
            List<GameTrace.Clears> clears,
            List<Totals> earlier,
            OptionalDouble earlierAccuracy,
            Map<Long, GameTrace> traces) {
        static final Details NONE = new Details(PaceLines.NONE, List.of(), List.of(), OptionalDouble.empty(), Map.of());
    }

    /** {@code ghost} is the ghost of the game on the board, if it has one. */
    public ResultViewModel(
            GameState state,
            ObservableValue<Optional<Ghost>> ghost,
            TakeawayViewModel takeaway,
            GameRepository repository,
            BackgroundTasks tasks,
            Notices notices) {
        this.state = state;
        this.ghost = ghost;
        this.takeaway = takeaway;
        this.repository = repository;
        this.notices = notices;
        tracing = tasks.latest();
        figures = Bindings.createObjectBinding(this::currentFigures, finished, details, takeaway.accuracy());
        state.viewProperty().map(ViewState::result).subscribe(this::show);
    }

    /** The game whose result shows, or empty while there is none. */
    ObservableValue<Optional<Finished>> finished() {
        return finished;
    }

    ObservableValue<List<Figure>> figures() {
        return figures;
    }

    ObservableValue<PaceLines> pace() {
        return details.map(Details::pace);
    }

    ObservableValue<List<GameTrace.Clears>> clears() {
        return details.map(Details::clears);
    }

    TakeawayViewModel takeaway() {
        return takeaway;
    }

    private void show(@Nullable GameResult result) {
        tracing.cancel();
        ViewState view = state.viewProperty().get();
        finished.set(Optional.ofNullable(result)
                .map(over -> new Finished(view, over.replay(), Headline.of(view, ghost.getValue()))));
        details.set(Details.NONE);
        takeaway.show(finished.get().filter(Finished::showsTakeaway).map(Finished::replay));
        finished.get().ifPresent(this::compare);
    }

    private void compare(Finished game) {
        Map<Long, GameTrace> known = traces;
        Optional<Ghost> raced = ghost.getValue();
        repository.ask(
                store -> EarlierGames.before(game.replay, store, Set.copyOf(known.keySet())),
                earlier -> {
                    if (finished.get().equals(Optional.of(game))) {
                        tracing.run(() -> trace(game, earlier, known, raced), this::show, notices::post);
                    }
                },
                "history.unreadable");
    }

    private void show(Details found) {
        traces = found.traces;
        details.set(found);
    }

    private static Details trace(
            Finished game, EarlierGames earlier, Map<Long, GameTrace> known, Optional<Ghost> raced) {
        GameTrace own = GameTrace.of(game.replay);
        Map<Long, GameTrace> traces = new HashMap<>(known);
        traces.keySet()
                .retainAll(Stream.concat(earlier.latest().stream(), earlier.best().stream())
                        .toList());
        earlier.records().forEach(other -> traces.put(other.info().id(), GameTrace.of(other)));
        traces.put(game.replay.info().id(), own);
        return new Details(
                pace(game, own, raced, earlier.best().map(traces::get)),
                own.clears(),
                earlier.latest().stream()
                        .flatMap(id -> Stream.ofNullable(traces.get(id)))
                        .map(GameTrace::totals)
                        .toList(),
                earlier.accuracy(),
                traces);
    }

    /** The pace is compared with the opponent's, the ghost's or that of the best earlier game, in this order. */
    private static PaceLines pace(Finished game, GameTrace own, Optional<Ghost> raced, Optional<GameTrace> best) {
        if (own.paces().size() > 1) {
            return PaceLines.of(
                    own.ownPace(), own.paces().get(1), game.players().get(1));
        }
        Message bestName = Message.of(game.headline.celebrates() ? "result.earlierBest" : "result.yourBest");
        return raced.map(some ->
                        PaceLines.of(own.ownPace(), GameTrace.of(some.game()).ownPace(), Message.of("race.ghost")))
                .or(() -> best.map(trace -> PaceLines.of(own.ownPace(), trace.ownPace(), bestName)))
                .orElseGet(() -> PaceLines.of(own.ownPace()));
    }

    private List<Figure> currentFigures() {
        Details known = details.get();
        OptionalDouble accuracy = takeaway.accuracy().getValue();
        return finished.get()
                .map(game -> new ResultFigures(game.view, known.earlier).with(accuracy, known.earlierAccuracy))
                .orElse(List.of());
    }
}
