package org.fangkuai.ui.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.RoomRounds;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class RoomViewerViewModelTest extends ViewModelTestBase {

    @Test
    void anotherSeatGoesOnFromTheSameMomentAndItsReviewIsNotStoredAsYours() {
        Replay round = RoomRounds.wonByBob(1, "classic").get(0);
        ViewerViewModel model = new ViewerViewModel(new SeekIndex(round), loops, tasks, repository, notices);
        act(() -> repository.save(round));
        act(() -> model.open(new SeekIndex(round.withFirstSeat(1))));
        act(() -> {
            model.seek(5 * Time.SECOND);
            model.showSeat(2);
        });
        CompletableFuture<Optional<List<Integer>>> stored = new CompletableFuture<>();
        act(() -> repository.search(
                history -> history.reviews().mistakesOf(round.info().id()), stored::complete));

        assertThat(model.game().getValue()).isEqualTo(round.withFirstSeat(2));
        assertThat(model.position()).isEqualTo(5 * Time.SECOND);
        assertThat(model.replay().getValue()).hasValue(round);
        assertThat(model.toTakeOver()).isEmpty();
        assertThat(stored).isCompletedWithValue(Optional.empty());
    }
}
