package org.fangkuai.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.progress.SavedStudy;
import org.fangkuai.progress.StudyFolder;
import org.fangkuai.testing.Studies;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SavedViewModelTest extends ViewModelTestBase {
    private AnalysisViewModel board;
    private SavedViewModel saved;

    @BeforeEach
    void saveOne() {
        board = shown(() -> new AnalysisViewModel(loops, settings, tasks, notices, () -> 1));
        saved = new SavedViewModel(board, StudyFolder.in(dataFolder), tasks, notices);
        act(() -> board.open(Studies.withAVariation()));
        save(" well ");
    }

    @Test
    void theSameNameReplacesAndAnotherAdds() {
        act(() -> board.setComment("later"));
        save("well");
        assertThat(saved.all.get())
                .extracting(each -> each.study().step().comment())
                .containsExactly("later");

        save("other");
        assertThat(saved.all.get()).extracting(SavedStudy::name).containsExactlyInAnyOrder("well", "other");
    }

    @Test
    void anotherPositionNeverReplacesTheSavedOne() {
        act(board::clear);
        assertThat(saved.name.get()).isEmpty();

        save("well");

        assertThat(saved.all.get())
                .extracting(each -> each.study().steps().size())
                .containsExactlyInAnyOrder(1, 5);
    }

    @Test
    void aPositionIsOpenedAndDeleted() {
        act(board::clear);

        act(() -> saved.open(saved.all.get().get(0)));
        act(() -> saved.delete(saved.all.get().get(0)));

        assertThat(Studies.describe(board.study().getValue())).isEqualTo(Studies.describe(Studies.withAVariation()));
        assertThat(saved.all.get()).isEmpty();
    }

    private void save(String name) {
        act(() -> {
            saved.name.set(name);
            saved.save("unnamed");
        });
    }
}
