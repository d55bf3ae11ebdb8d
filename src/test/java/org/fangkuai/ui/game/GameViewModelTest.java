package org.fangkuai.ui.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import org.fangkuai.input.Action;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.session.Status;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class GameViewModelTest extends ViewModelTestBase {
    private final List<Action> commands = new ArrayList<>();

    @Test
    void theLoopRunsOnlyWhileTheGameDoes() {
        GameViewModel game = game("classic");
        assertThat(clock.isTicking()).isFalse();

        act(game::start);
        assertThat(clock.isTicking()).isTrue();

        act(game::interrupt);
        assertThat(game.state().status()).isEqualTo(Status.PAUSED);
        assertThat(clock.isTicking()).isFalse();
    }

    @Test
    void buttonsPlayAndCommandsAreHandedOn() {
        GameViewModel game = game("marathon");
        act(game::start);

        tap(game, "SPACE", "P");

        assertThat(game.state().scoreProperty().get()).isPositive();
        assertThat(rows(game.state())).isNotEmpty();
        assertThat(commands).containsExactly(Action.PAUSE);
    }

    @Test
    void aHeldRestartShowsItsProgressBeforeItActs() {
        GameViewModel game = game("classic");
        act(game::start);

        act(() -> game.press(PhysicalKey.keyboard("R")));
        pass(250);
        assertThat(game.restartProgress().get()).isEqualTo(0.5);
        assertThat(commands).isEmpty();

        pass(250);
        assertThat(commands).containsExactly(Action.RESTART);
    }

    @Test
    void anEndedGameHasAReplay() {
        GameViewModel game = game("marathon");
        act(game::start);
        tap(game, "SPACE", "SPACE");
        assertThat(game.lastReplay()).isEmpty();

        act(game::end);

        assertThat(game.lastReplay().orElseThrow().summary().pieces()).isEqualTo(2);
    }

    private GameViewModel game(String mode) {
        return game(new SimpleObjectProperty<>(GameDriver.setup(mode)), commands::add);
    }
}
