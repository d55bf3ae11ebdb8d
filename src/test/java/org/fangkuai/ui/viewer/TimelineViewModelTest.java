package org.fangkuai.ui.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.replay.Replay;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Language;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class TimelineViewModelTest extends ViewModelTestBase {

    @Test
    void itMarksEachClearAndTakesTheMistakesFromAStoredReview() {
        Replay game = Games.played("sprint", 1, "rows", "20");
        TimelineViewModel model = new TimelineViewModel(repository, tasks, notices);
        act(() -> repository.save(game));
        act(() -> repository.search(history -> history.reviews().add(1, Games.report(0.5), List.of(3, 9)), kept -> {}));

        act(() -> model.show(game));

        GameCourse course = model.course().getValue();
        long third = game.moves().get(2).before().game().time();
        assertThat(mistakes(model))
                .containsExactly(third, game.moves().get(8).before().game().time());
        assertThat(course.marks().stream()
                        .filter(mark -> mark.kind() != TimelineMark.Kind.MISTAKE)
                        .mapToInt(mark -> mark.kind().ordinal() + 1)
                        .sum())
                .isEqualTo(game.summary().lines());
        assertThat(course.mistakeAfter(game.length())).hasValue(third);
        assertThat(course.markNear(third + 5, 10, true)
                        .map(mark -> Language.EN.say(mark.label()))
                        .orElseThrow())
                .endsWith("move 3");
    }

    @Test
    void aGameWithoutAReviewGetsOneWhichIsStored() {
        Replay game = Games.dropped(1, "", 6);
        TimelineViewModel model = new TimelineViewModel(repository, tasks, notices);
        List<Integer> stored = new ArrayList<>();
        act(() -> repository.save(game));

        act(() -> model.show(game));
        act(() -> {});
        act(() -> repository.search(history -> history.reviews().mistakesOf(1).orElseThrow(), stored::addAll));

        assertThat(mistakes(model)).isNotEmpty().hasSameSizeAs(stored);
    }

    @Test
    void theMarksOfAnEarlierGameNeverReachTheNextOne() {
        TimelineViewModel model = new TimelineViewModel(repository, tasks, notices);

        act(() -> {
            model.show(Games.dropped(1, "", 6));
            model.show(Games.dropped(2, "", 0));
        });
        act(() -> {});

        assertThat(model.course().getValue().marks()).isEmpty();
    }

    private static List<Long> mistakes(TimelineViewModel model) {
        return model.course().getValue().marks().stream()
                .filter(mark -> mark.kind() == TimelineMark.Kind.MISTAKE)
                .map(TimelineMark::time)
                .toList();
    }
}
