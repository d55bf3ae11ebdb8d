package org.fangkuai.ui.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.race.Ghost;
import org.fangkuai.testing.Games;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.game.GameViewModel;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GhostViewModelTest extends ViewModelTestBase {
    private static final Ghost GHOST = Ghost.of(Games.played("sprint", 1, "rows", "20"));
    private static final long UNTIL_THE_FIRST_LINE = 2000 + GHOST.lineTimes().get(0) / Time.MILLISECOND;

    private GameViewModel game;
    private GhostViewModel ghost;

    @BeforeEach
    void start() {
        game = game(new SimpleObjectProperty<>(GHOST.setup()), action -> {});
        ghost = new GhostViewModel(game.state(), new SimpleObjectProperty<>(Optional.of(GHOST)));
        act(game::start);
    }

    @Test
    void theGhostRunsOnThePlayersClock() {
        pass(UNTIL_THE_FIRST_LINE + 200);
        assertThat(ghost.linesLeft().getValue().intValue()).isLessThan(20);
        assertThat(ghost.gap().getValue()).hasValue(2);
        List<String> board = rows(ghost.board());
        assertThat(board).isNotEmpty();

        act(game::togglePause);
        pass(1500);
        assertThat(rows(ghost.board())).isEmpty();
        act(game::togglePause);
        assertThat(rows(ghost.board())).isEqualTo(board);
        assertThat(ghost.gap().getValue()).hasValue(2);
    }

    @Test
    void aRestartStartsTheGhostAgain() {
        pass(UNTIL_THE_FIRST_LINE + 200);
        act(game::start);

        assertThat(ghost.linesLeft().getValue()).isEqualTo(20);
        assertThat(ghost.gap().getValue()).isEmpty();
        assertThat(rows(ghost.board())).isEmpty();
    }

    @Test
    void theBoardChangesOnlyWhenTheGhostMoves() {
        pass(2010);
        List<ViewState> drawn = new ArrayList<>();
        ghost.board().viewProperty().subscribe((before, now) -> drawn.add(now));
        pass(1200);

        assertThat(drawn).hasSizeBetween(1, 11);
    }
}
