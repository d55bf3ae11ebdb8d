package org.fangkuai.ui.race;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.race.Ghost;
import org.fangkuai.session.race.Race;
import org.fangkuai.stats.Statistics;
import org.fangkuai.ui.loop.GameState;

/** The ghost as it runs beside the player's game. Its values change only when there is something new to draw. */
public final class GhostViewModel {
    private static final long TENTH = Time.SECOND / 10;

    private final GameState board;
    private final IntegerProperty linesLeft = new SimpleIntegerProperty();
    private final ObjectProperty<OptionalLong> gap = new SimpleObjectProperty<>(OptionalLong.empty());
    private final ObservableValue<Optional<Ghost>> ghost;
    private Race race;
    private ModeSpec spec;

    /** There must be a ghost at first. Later there may be none, and the values then stay as they are. */
    public GhostViewModel(GameState player, ObservableValue<Optional<Ghost>> ghost) {
        this.ghost = ghost;
        race = new Race(ghost.getValue().orElseThrow());
        spec = start().setup().spec();
        board = new GameState(viewOf(race.start()));
        ghost.subscribe((before, next) -> next.ifPresent(other -> {
            race = new Race(other);
            spec = start().setup().spec();
            board.update(viewOf(race.start()));
            follow(player.viewProperty().get());
        }));
        player.viewProperty().subscribe(this::follow);
    }

    GameState board() {
        return board;
    }

    ObservableValue<Number> linesLeft() {
        return linesLeft;
    }

    /** {@link Race#gap()} in tenths of a second. */
    ObservableValue<OptionalLong> gap() {
        return gap;
    }

    private void follow(ViewState player) {
        // The player's view changes just before the ghost does, so for a moment the two can be of different modes.
        if (ghost.getValue().filter(raced -> raced.suits(player.setup())).isEmpty()) {
            return;
        }
        race.follow(player.game());
        linesLeft.set(race.board().remaining());
        gap.set(race.gap().stream()
                .map(time -> Math.round((double) time / TENTH))
                .findAny());
        // A pause hides this board too, since it may have the player's pieces.
        Snapshot next = player.status().showsPieces() ? race.board() : race.start();
        Snapshot shown = board.viewProperty().get().game();
        if (!next.piece().equals(shown.piece()) || !next.board().equals(shown.board())) {
            board.update(viewOf(next));
        }
    }

    private GameStart start() {
        return race.ghost().game().gameStart();
    }

    private ViewState viewOf(Snapshot game) {
        return ViewState.alone(start(), spec, game, Statistics.NONE, 0, List.of());
    }
}
