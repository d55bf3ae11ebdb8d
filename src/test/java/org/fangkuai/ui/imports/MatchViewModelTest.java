package org.fangkuai.ui.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.text.Language;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class MatchViewModelTest extends ViewModelTestBase {
    private final MatchSummary match = summary(TetrioFiles.match());
    private final MatchViewModel model = new MatchViewModel(match, settings, tasks, notices);

    @Test
    void itAsksOnceWhoYouAreAndThenGoesToYourFirstLoss() {
        assertThat(model.asks().getValue()).isTrue();
        assertThat(outcomes()).containsExactly("Ann won", "Bob won", "Ann won");

        act(() -> model.chooseYou(match.playerNamed("ann")));

        assertThat(settings.get(GameSettings.TETRIO_NAME)).isEqualTo("Ann");
        assertThat(outcomes()).containsExactly("Won", "Lost", "Won");
        assertThat(model.selected().get().number()).isEqualTo(2);
        assertThat(model.game().orElseThrow().info().name()).isEqualTo("Ann");

        act(() -> model.open(match, List.of()));
        assertThat(model.asks().getValue()).isFalse();
    }

    @Test
    void aMatchOfOtherPeopleLeavesYourNameAlone() {
        act(() -> {
            settings.set(GameSettings.TETRIO_NAME, "Cy");
            model.chooseYou(Optional.empty());
        });
        assertThat(settings.get(GameSettings.TETRIO_NAME)).isEqualTo("Cy");

        act(() -> model.chooseYou(match.playerNamed("Bob")));
        assertThat(model.players()).map(Player::name).containsExactly("Bob", "Ann");

        act(() -> model.chooseYou(Optional.empty()));
        assertThat(settings.get(GameSettings.TETRIO_NAME)).isEmpty();
        assertThat(model.asks().getValue()).isFalse();
    }

    @Test
    void aRefusedRoundGivesItsReasonAndIsPassedOver() {
        String file = TetrioFiles.match(List.of(
                List.of(TetrioFiles.winner("Ann").options("boardheight: 30"), TetrioFiles.loser("Bob")),
                List.of(TetrioFiles.winner("Ann"), TetrioFiles.loser("Bob"))));

        act(() -> model.choose(OpenedFile.of(ReplayReader.read(file), ReplaySource.pasted(file))));

        assertThat(model.selected().get().number()).isEqualTo(2);
        assertThat(Language.EN.say(model.refusal().orElseThrow()))
                .startsWith("Round 1 cannot be shown")
                .contains("boardheight");
        act(() -> model.selected().set(model.match().getValue().rounds().get(0)));
        assertThat(model.game()).isEmpty();
    }

    private List<String> outcomes() {
        return match.rounds().stream().map(model::outcome).map(Language.EN::say).toList();
    }

    private static MatchSummary summary(String file) {
        return MatchSummary.of(ReplayReader.read(file));
    }
}
