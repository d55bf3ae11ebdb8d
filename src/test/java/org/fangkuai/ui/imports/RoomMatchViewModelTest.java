package org.fangkuai.ui.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fangkuai.testing.RoomRounds.person;

import java.util.List;
import org.fangkuai.history.OwnMatch;
import org.fangkuai.replay.Replay;
import org.fangkuai.stats.Stat;
import org.fangkuai.testing.RoomRounds;
import org.fangkuai.text.Language;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class RoomMatchViewModelTest extends ViewModelTestBase {

    @Test
    void theScoreFollowsEachPlayerThroughAChangingLineUp() {
        MatchViewModel model = modelOf(RoomRounds.wonByBob(1, "versus"));
        MatchSummary match = model.match().getValue();

        assertThat(model.players())
                .map(player -> Language.EN.say(match.nameOf(player)) + " " + match.wins(player))
                .containsExactly("Ann 1", "Bob 2", "Expert 0", "Player 4 0");
        assertThat(match.rounds()).map(model::scoreAfter).containsExactly("0–1–0–0", "1–1–0–0", "1–2–0–0");
        assertThat(outcomes(model)).containsExactly("3rd of 3", "Won", "4th of 4");
        assertThat(model.winner(match.rounds().get(0)).map(Language.ZH::say)).hasValue("Bob 胜");
        assertThat(model.asks().getValue()).isFalse();
    }

    @Test
    void aRaceCanBeDrawnOrCutShortAndABoardThatDidNotFinishHasNoTime() {
        MatchViewModel model = modelOf(RoomRounds.match(
                1,
                "sprint",
                List.of(
                        List.of(person(1, "Ann", 1), person(2, "Bob", 1)),
                        List.of(person(1, "Ann", 2), person(2, "Bob", 1)),
                        List.of(person(1, "Ann", 0), person(2, "Bob", 0)))));
        RoundSummary first = model.match().getValue().rounds().get(0);

        assertThat(outcomes(model)).containsExactly("A draw", "Lost", "Cut short");
        assertThat(first.stats()).containsExactly(Stat.STOPWATCH);
        assertThat(first.stat(Stat.STOPWATCH, model.players().get(0))).isEmpty();
    }

    private MatchViewModel modelOf(List<Replay> rounds) {
        return new MatchViewModel(MatchSummary.of(OwnMatch.of(rounds)), settings, tasks, notices);
    }

    private static List<String> outcomes(MatchViewModel model) {
        return model.match().getValue().rounds().stream()
                .map(model::outcome)
                .map(Language.EN::say)
                .toList();
    }
}
