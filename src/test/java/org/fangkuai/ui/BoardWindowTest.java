package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.fangkuai.board.Board;
import org.fangkuai.settings.HudSettings;
import org.fangkuai.settings.WindowSettings;
import org.fangkuai.stats.Stat;
import org.fangkuai.testing.TestMode;
import org.fangkuai.text.Names;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What stands beside the board, and how large the board is. */
class BoardWindowTest extends WindowTestBase {
    @Test
    void versusNamesBothPlayersAndShowsTheirFigures() {
        play("versus");
        pass(3000);
        typeAtOnce("drop drop");

        assertThat(textsOfAll(".name-line")).containsExactly(List.of("login", "0 wins"), List.of("Novice", "0 wins"));
        assertThat(textsOfAll("#details").get(0))
                .containsExactly("PPS", "2.00", "APM", "0.00", "Sent", "0", "Time", "0:01");
        assertThat(textsOfAll("#details").get(1)).containsSubsequence("PPS", "APM", "Sent", "Time", "0:01");
    }

    @Test
    void anOpponentWithoutRoomForCardsHasItsPaceUnderItsName() {
        saved = saved.with(WindowSettings.PLACE, Optional.of(new WindowSettings.Place(0, 0, 540, 900)));
        play("versus");
        pass(2600);
        awaitPulse();

        assertThat(shows("0.00 PPS · 0.00 APM")).isTrue();
    }

    @Test
    void thePlayerChoosesTheFiguresAndHidesTheKeys() {
        open("classic");
        assertThat(texts("#details")).containsExactly("Lines", "0", "Time", "0:00", "Best", "–");

        type(KeyCode.F3);
        onFx(() -> {
            TabPane pages = find("#tabs", TabPane.class);
            pages.getSelectionModel()
                    .select(pages.getTabs()
                            .filtered(tab -> tab.getId().equals("page-figures"))
                            .get(0));
        });
        click("#keyHints", "#showBest", "#figure-time .right-pill", "#figure-pieces .center-pill");

        assertThat(texts("#details")).containsExactly("Lines", "0", "Pieces", "0");
        assertThat(shows("#keys")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sprint", "marathon", "zen", "nes"})
    void aWindowOfTheDefaultSizeHasRoomForEveryCard(String mode) {
        // This is what a title bar leaves of it.
        saved = saved.with(WindowSettings.PLACE, Optional.of(new WindowSettings.Place(0, 0, 958, 772)));
        open(mode);

        assertThat(find(".play-area", Pane.class)
                        .getChildren()
                        .filtered(child -> child.getStyleClass().contains("card") && child.isManaged()))
                .hasSizeGreaterThan(4)
                .allMatch(Node::isVisible);
    }

    @Test
    void everyFigureFitsBesideTheBoardAtOnce() {
        for (Stat stat : HudSettings.STATS) {
            saved = saved.with(HudSettings.of(stat), Optional.of(HudSettings.Choice.SHOW));
        }
        open("marathon");

        assertThat(HudSettings.STATS).allMatch(stat -> shows("#" + Names.of(stat)));
    }

    @Test
    void fullScreenHidesTheBarsOnlyWhileTheGameRuns() {
        saved = saved.with(WindowSettings.FULL_SCREEN, true);
        open("classic");
        assertThat(List.of(shows("#menuBar"), shows("#toolbar"))).containsOnly(true);

        type(KeyCode.ENTER);
        assertThat(List.of(shows("#menuBar"), shows("#toolbar"))).containsOnly(false);

        type(KeyCode.ESCAPE);
        assertThat(List.of(shows("#menuBar"), shows("#toolbar"))).containsOnly(true);
    }

    @ParameterizedTest
    @CsvSource({"classic, 0.7", "marathon, 0.7", "versus, 0.55"})
    void inPortraitTheBoardTakesMostOfTheHeight(String mode, double share) {
        saved = saved.with(WindowSettings.PLACE, Optional.of(new WindowSettings.Place(0, 0, 675, 1200)));
        open(mode);

        assertThat(find("#boardFrame", Region.class).getHeight())
                .isGreaterThan(share * stage.getScene().getHeight());
    }

    @Test
    void noBarAnimatesAtAFixedLevel() {
        open(TestMode.setup(TestMode.RULES, spec -> spec).mode());

        assertThat(shows("#level")).isTrue();
        assertThat(descendants(stage.getScene().getRoot()))
                .noneMatch(node -> node instanceof ProgressBar bar && isShown(bar));
    }

    @Test
    void movingAPieceMovesTwoSmallCanvases() {
        play("marathon");
        typeAtOnce("drop");
        pass(500);
        Set<Node> layers = find("#boardPane", Node.class).lookupAll("Canvas");
        List<Bounds> before = layers.stream().map(Node::getBoundsInParent).toList();

        typeAtOnce("left");

        double cell = find("#boardPane", Region.class).getWidth() / Board.WIDTH;
        assertThat(layers.stream().map(Node::getBoundsInParent).filter(bounds -> !before.contains(bounds)))
                .hasSize(2)
                .allMatch(bounds -> bounds.getWidth() * bounds.getHeight() <= 6 * cell * cell);
    }

    private List<List<String>> textsOfAll(String query) {
        return fromFx(() -> descendants(stage.getScene().getRoot())
                .filter(stage.getScene().getRoot().lookupAll(query)::contains)
                .map(found -> descendants(found)
                        .filter(Label.class::isInstance)
                        .map(label -> ((Label) label).getText())
                        .toList())
                .toList());
    }
}
