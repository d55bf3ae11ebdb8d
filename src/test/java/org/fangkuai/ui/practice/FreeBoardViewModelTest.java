package org.fangkuai.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.MoveList;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.TetrioScoring;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ImportedGames;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.ui.practice.PracticeViewModel.PageId;
import org.junit.jupiter.api.Test;

class FreeBoardViewModelTest extends PracticeTestBase {
    @Test
    void aStrokeFillsTheCellsBetweenAndIsUndoneAtOnce() {
        open(PageId.BOARD);
        act(() -> {
            practice.freeBoard.beginStroke(new Cell(0, 0), false);
            practice.freeBoard.continueStroke(new Cell(4, 0));
        });
        assertThat(rows(practice.state())).containsExactly("XXXXX.....");

        act(practice.freeBoard::undo);
        assertThat(rows(practice.state())).isEmpty();
        assertThat(practice.freeBoard.canUndo.get()).isFalse();
        assertThat(practice.freeBoard.canRedo.get()).isTrue();
    }

    @Test
    void suggestionsAreForThePositionThatIsShown() {
        open(PageId.BOARD);
        act(practice.freeBoard::suggest);
        assertThat(practice.freeBoard.suggestions.get()).hasSize(3);
        assertThat(practice.marks().getValue()).hasSize(1);

        actBeforeTheAnswers(() -> {
            practice.freeBoard.suggest();
            practice.freeBoard.setQueue("OOO");
        });
        assertThat(practice.freeBoard.suggestions.get()).isEmpty();
        assertThat(practice.marks().getValue()).isEmpty();
    }

    @Test
    void aPositionFromAnotherGameBringsItsRulesUntilTheBoardIsCleared() {
        GameRecord round =
                ReplayReader.read(TetrioFiles.match()).rounds().get(0).game();
        Snapshot moment = new SeekIndex(round).at(Time.millis(1500)).state().board(0);
        open(PageId.BOARD);

        act(() -> practice.freeBoard.playOn(round.gameStart(), ImportedGames.positionAt((MoveList) round, moment)));
        assertThat(rows(practice.state())).isNotEmpty().isEqualTo(BoardText.format(moment.board()));
        assertThat(practice.freeBoard.queue().getValue()).startsWith("ITZJLSJSLITOZ");
        assertThat(practice.state().specProperty().get().rules().scoring()).isEqualTo(TetrioScoring.DEFAULT);

        act(practice.freeBoard::clear);
        assertThat(practice.freeBoard.borrowedRules.get()).isEmpty();
        assertThat(practice.state().specProperty().get().rules().scoring()).isNotEqualTo(TetrioScoring.DEFAULT);
    }
}
