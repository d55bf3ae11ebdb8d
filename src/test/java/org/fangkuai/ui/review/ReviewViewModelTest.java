package org.fangkuai.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.coach.MoveReview;
import org.fangkuai.replay.Replay;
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
        model = new ReviewViewModel(replay, tasks, repository, notices);
        act(() -> model.open(replay, replay.moves()));
    }

    @Test
    void itGradesEveryMoveAndSelectsTheFirstMistake() {
        act(model::start);

        assertThat(model.moveReviews()).hasSize(6);
        assertThat(model.progress().getValue()).isEqualTo(1.0);
        assertThat(model.isRunning().getValue()).isFalse();
        assertThat(model.toRetry().orElseThrow().playedMove().number())
                .isEqualTo(model.review().getValue().mistakes().get(0));
        assertThat(model.diagram().getValue().marks()).hasAtLeastOneElementOfType(Mark.Better.class);
    }

    @Test
    void gradesOfAnEarlierGameNeverShowUnderTheNextOne() {
        Replay next = Games.dropped(2, "", 2);

        act(() -> {
            model.start();
            model.open(next, next.moves());
            model.start();
        });

        assertThat(model.moveReviews()).extracting(MoveReview::playedMove).isEqualTo(next.moves());
    }
}
