package org.fangkuai.ui.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.Unranked;
import org.fangkuai.session.race.Ghost;
import org.fangkuai.session.result.ClearKind;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.services.BackgroundReviews;
import org.junit.jupiter.api.Test;

class ResultViewModelTest extends ViewModelTestBase {
    private static final Replay ONE = Games.played("sprint", 5, "rows", "20");
    private static final Replay OTHER = Games.played("sprint", 6, "rows", "20");
    private static final Replay FAST = ONE.length() < OTHER.length() ? ONE : OTHER;
    private static final Replay SLOW = ONE.length() < OTHER.length() ? OTHER : ONE;
    private static final String MARGIN = String.format(Locale.ROOT, "%.1f s", (SLOW.length() - FAST.length()) / 1e6);

    private final ObjectProperty<Optional<Ghost>> ghost = new SimpleObjectProperty<>(Optional.empty());
    private GameViewModel game;
    private ResultViewModel model;

    @Test
    void aNewBestHasABadgeWithItsMarginAndIsComparedWithTheOldOne() {
        open("sprint");
        finish(SLOW);
        assertThat(headline().badge().map(Language.EN::say)).contains("Your first best");
        assertThat(headline().celebrates()).isFalse();
        assertThat(model.pace().getValue().other()).isEmpty();
        assertThat(model.figures().getValue())
                .allMatch(figure -> figure.comparison().equals(Message.NONE));

        finish(FAST);
        assertThat(headline().badge().map(Language.EN::say)).contains("New best −" + MARGIN);
        assertThat(headline().celebrates()).isTrue();
        assertThat(model.pace().getValue().otherName().map(Language.EN::say)).contains("Previous best");
        assertThat(model.pace().getValue().other()).hasSize(12);
        assertThat(names()).containsExactly("PPS", "KPP", "Finesse faults", "Accuracy");
    }

    @Test
    void aRaceIsComparedWithItsGhost() {
        open("sprint");
        ghost.set(Optional.of(Ghost.of(FAST)));
        finish(SLOW);

        assertThat(english(headline().notes())).containsExactly("The ghost won by " + MARGIN + ".");
        assertThat(model.pace().getValue().otherName().map(Language.EN::say)).contains("Ghost");
    }

    @Test
    void theAverageLeavesOutTheGameItself() {
        open("classic");
        for (int seconds : new int[] {2, 4, 9}) {
            act(game::start);
            tap(game, "SPACE");
            pass(1000L * seconds);
            act(game::end);
        }

        assertThat(english(model.figures().getValue().stream()
                        .map(Figure::comparison)
                        .toList()))
                .containsExactly("your average", "your average", "+0:06 vs average");
        assertThat(model.figures().getValue().get(2).trend()).isEqualTo(Figure.Trend.BETTER);
    }

    @Test
    void aGameThatIsNoBestSaysByHowMuch() {
        open("marathon");
        finish(Games.dropped(1, "", 2));
        finish(Games.dropped(2, "", 2));
        assertThat(english(headline().notes())).containsExactly("You equalled your best.");

        finish(Games.dropped(3, "", 1));
        assertThat(english(headline().notes())).singleElement().asString().matches("Your best is \\d+ \\(−\\d+\\)\\.");
        assertThat(headline().badge()).isEmpty();
    }

    @Test
    void classicStaysShort() {
        open("classic");
        finish(Games.played("classic", 1));

        assertThat(names()).containsExactly("Lines", "Level", "Time");
        assertThat(List.of(
                        finished().showsPace(),
                        finished().showsClears(),
                        finished().showsTakeaway()))
                .containsOnly(false);
    }

    @Test
    void aRoundHasBothPlayersAndLeadsToTheNext() {
        open("versus", "opponent", "person");
        act(game::start);
        pass(2100);
        while (model.finished().getValue().isEmpty()) {
            pass(100);
            tap(game, "UP");
        }

        assertThat(headline().value()).isEqualTo("1 : 0");
        assertThat(english(List.of(headline().outcome(), headline().button())))
                .containsExactly("Player 1 wins the round", "Next round");
        assertThat(english(finished().players())).containsExactly("Player 1", "Player 2");
        assertThat(model.figures().getValue().get(0).values()).hasSize(2).startsWith("0.00");
    }

    @Test
    void everyModeHasAResultInBothLanguages() {
        for (Mode mode : Modes.ALL) {
            open(mode.id());
            act(game::start);
            pass(2100);
            tap(game, "SPACE");
            act(game::end);

            assertThat(names()).as(mode.id()).hasSizeBetween(3, 4).doesNotHaveDuplicates();
            for (Language language : Language.values()) {
                assertThat(headline().notes().stream().map(language::say)).noneMatch(String::isBlank);
                assertThat(language.say(headline().outcome())).isNotBlank();
            }
        }
    }

    @Test
    void everyReasonAndEveryKindOfClearHasAText() {
        List<String> keys = Stream.concat(
                        Stream.of(Unranked.values()).map(reason -> "result.unranked." + Names.of(reason)),
                        Stream.of(ClearKind.values()).map(kind -> "result.kind." + Names.of(kind)))
                .toList();

        assertThat(Language.values())
                .allSatisfy(language -> assertThat(language.bundle().keySet()).containsAll(keys));
    }

    @Test
    void nothingArrivesOnceTheNextGameHasStarted() {
        open("sprint");
        act(() -> {
            game.load(Recorder.resume(FAST), Message.NONE);
            game.start();
        });

        assertThat(model.finished().getValue()).isEmpty();
        assertThat(model.clears().getValue()).isEmpty();
    }

    private void open(String mode, String... options) {
        act(() -> {
            game = game(new SimpleObjectProperty<>(GameDriver.setup(mode, options)), action -> {});
            TakeawayViewModel takeaway =
                    new TakeawayViewModel(new BackgroundReviews(repository, tasks), repository, tasks, notices);
            model = new ResultViewModel(game.state(), ghost, takeaway, repository, tasks, notices);
        });
    }

    private void finish(Replay played) {
        act(() -> game.load(Recorder.resume(played), Message.NONE));
    }

    private ResultViewModel.Finished finished() {
        return model.finished().getValue().orElseThrow();
    }

    private Headline headline() {
        return finished().headline();
    }

    private List<String> names() {
        return english(model.figures().getValue().stream().map(Figure::name).toList());
    }

    private static List<String> english(List<Message> messages) {
        return messages.stream().map(Language.EN::say).toList();
    }
}
