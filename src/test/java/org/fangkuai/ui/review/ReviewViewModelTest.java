package org.fangkuai.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.coach.MoveReview;
import org.fangkuai.replay.Replay;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.testing.Games;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.paint.Mark;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReviewViewModelTest extends ViewModelTestBase {
    private final Replay replay = Games.dropped(1, "", 6);
    private ReviewViewModel model;

    @BeforeEach
    void open() {
        model = new ReviewViewModel(ReviewedGame.of(replay), settings, tasks, repository, notices);
    }

    @Test
    void itGradesEveryMoveAndSelectsTheFirstMistake() {
        act(model::start);

        assertThat(model.moveReviews()).hasSize(6);
        assertThat(model.progress().getValue()).isEqualTo(1.0);
        assertThat(model.isRunning().getValue()).isFalse();
        assertThat(model.playedMove().orElseThrow().number())
                .isEqualTo(model.review().getValue().mistakes().get(0));
    }

    @Test
    void theBetterMoveOfAMistakeIsHiddenUntilItIsTriedOrAskedFor() {
        act(model::start);
        assertThat(showsTheBetterMove()).isFalse();
        act(model::retry);
        assertThat(showsTheBetterMove()).isTrue();
        act(model::nextMistake);
        assertThat(showsTheBetterMove()).isFalse();
        act(model::reveal);
        assertThat(showsTheBetterMove()).isTrue();
    }

    @Test
    void aSettingShowsEveryBetterMoveAtOnce() {
        act(model::start);
        act(() -> model.alwaysShowsAnswers().set(true));

        assertThat(showsTheBetterMove()).isTrue();
        assertThat(settings.get(GameSettings.SHOW_ANSWERS)).isTrue();
    }

    private boolean showsTheBetterMove() {
        boolean marked = model.diagram().getValue().marks().stream().anyMatch(Mark.Better.class::isInstance);
        assertThat(model.answer().getValue().isPresent()).isEqualTo(marked);
        return marked;
    }

    @Test
    void gradesOfAnEarlierGameNeverShowUnderTheNextOne() {
        Replay next = Games.dropped(2, "", 2);

        act(() -> {
            model.start();
            model.open(ReviewedGame.of(next));
            model.start();
        });

        assertThat(model.moveReviews()).extracting(MoveReview::playedMove).isEqualTo(next.moves());
    }
}
