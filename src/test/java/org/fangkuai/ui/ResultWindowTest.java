package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.testing.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultWindowTest extends WindowTestBase {
    @Test
    void theResultIsBuiltAtTheFirstEndAndStandsBesideOrBelowABoardWithoutAids() {
        play("marathon");
        assertThat(robot.lookup("#result").queryAll()).isEmpty();
        type(KeyCode.H);
        click("#end");
        awaitPulse();

        assertThat(paintedBoard()).isEmpty();
        assertThat(shows("#preview")).isFalse();
        assertThat(bounds("#result").getMinX())
                .isGreaterThan(bounds("#boardFrame").getMaxX());
        resize(700, 1150);
        assertThat(bounds("#result").getMinY())
                .isGreaterThan(bounds("#boardFrame").getMaxY());

        pass(800);
        type(KeyCode.ENTER);
        assertThat(shows("#result")).isFalse();
        assertThat(shows("#preview")).isTrue();
    }

    @Test
    void theTakeawayLeadsToItsMove() throws TimeoutException {
        play("marathon");
        typeAtOnce("drop drop drop drop");
        click("#end");
        onFx(window::reviewWhenIdle);
        await(() -> shows("ONE THING TO WORK ON"));

        click("#tryAgain");
        assertThat(stage.getTitle()).endsWith("Learn");
        assertThat(paintedBoard()).isNotEmpty();
    }

    @Test
    void aStoredRaceCanBeRacedFromRecords() throws IOException {
        Games.store(dataFolder, Games.played("sprint", 5, "rows", "20"));
        open("classic");
        assertThat(shows("#raceGhost")).isFalse();
        type(KeyCode.F6);
        settle();
        click("方小块", "#raceGame");
        settle();
        assertThat(text("#raceGhost")).startsWith("Race the replay");

        click("#samePieces");
        type(KeyCode.ENTER);
        pass(2100);
        assertThat(texts("#ghostCard")).contains("20");
        assertThat(saved.get(GameSettings.RACE_SAME_PIECES)).isTrue();
        click("#end");
        assertThat(texts("#result")).contains("Not ranked: you raced on the ghost’s pieces.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void theBannersAndTheResultOfVersusFitTheSmallestWindow(String language) {
        locale = Locale.forLanguageTag(language);
        open("versus");
        resize(640, 480);
        assertFits("#banner");
        type(KeyCode.ENTER);
        pass(2100);
        typeAtOnce("drop");
        type(KeyCode.P);
        assertFits("#banner");
        click("#end");
        assertFits("#result");
    }

    private void assertFits(String query) {
        settle();
        Bounds outer = bounds(query);
        List<Labeled> labels = fromFx(() -> descendants(find(query, Node.class))
                .filter(node -> node instanceof Labeled label
                        && isShown(label)
                        && !label.getText().isEmpty())
                .map(Labeled.class::cast)
                .toList());
        assertThat(outer.getMaxY()).isLessThanOrEqualTo(stage.getScene().getHeight());
        assertThat(labels).isNotEmpty().allSatisfy(label -> {
            assertThat(((Text) label.lookup("LabeledText")).getText()).isEqualTo(label.getText());
            assertThat(outer.contains(label.localToScene(label.getLayoutBounds())))
                    .isTrue();
        });
    }

    private Bounds bounds(String query) {
        Node node = find(query, Node.class);
        return fromFx(() -> node.localToScene(node.getLayoutBounds()));
    }

    private void resize(int width, int height) {
        onFx(() -> {
            stage.setY(0);
            stage.setWidth(width);
            stage.setHeight(height);
        });
        awaitPulse();
        awaitPulse();
    }
}
