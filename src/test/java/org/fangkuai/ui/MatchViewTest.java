package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.fangkuai.mode.Opponent;
import org.fangkuai.settings.Theme;
import org.fangkuai.testing.TestMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchViewTest extends WindowTestBase {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 8})
    void everySeatHasABoardOfItsOwnThatIsPlayed(int seats) {
        open(TestMode.versus(seats, Opponent.EXPERT).mode());
        type(KeyCode.ENTER);
        pass(4000);
        awaitPulse();

        List<Node> boards = List.copyOf(robot.lookup("#boardPane").queryAll());
        List<Bounds> places = boards.stream()
                .map(board -> board.localToScene(board.getLayoutBounds()))
                .toList();

        assertThat(boards).hasSize(seats);
        assertThat(places).allSatisfy(place -> {
            assertThat(place.getWidth()).isGreaterThanOrEqualTo(80);
            assertThat(place.getMaxX()).isLessThanOrEqualTo(stage.getScene().getWidth());
            assertThat(places).filteredOn(place::intersects).containsExactly(place);
        });
        assertThat(boards.subList(1, seats)).allSatisfy(board -> {
            List<String> rows = paintedBoard(picture(board), Theme.NIGHT);
            assertThat(rows.get(rows.size() - 1)).containsPattern("[A-Z]");
        });
    }
}
