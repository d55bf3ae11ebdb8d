package org.fangkuai.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.board.BoardText;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.TetrioScoring;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ImportedGames;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.Studies;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysisViewModelTest extends ViewModelTestBase {
    private AnalysisViewModel board;

    @BeforeEach
    void show() {
        board = shown(() -> new AnalysisViewModel(loops, settings, tasks, notices, () -> 1));
    }

    @Test
    void undoAndRedoRestoreTheHoldTheBagAndTheCombo() {
        act(() -> board.open(Studies.of("modern", "TOO", "XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX")));
        List<List<Object>> positions = new ArrayList<>(List.of(position()));
        tap(board, "C");
        for (int piece = 0; piece < 5; piece++) {
            drop();
            positions.add(position());
        }
        assertThat(((Counters) positions.get(2).get(2)).comboState().clears()).isEqualTo(2);

        for (int index = 4; index >= 0; index--) {
            act(board::undo);
            assertThat(position()).isEqualTo(positions.get(index));
        }
        for (int index = 1; index <= 5; index++) {
            act(board::redo);
            assertThat(position()).isEqualTo(positions.get(index));
        }
        assertThat(board.canRedo.get()).isFalse();
    }

    @Test
    void aMoveThatWasUndoneStaysAsAVariation() {
        act(() -> board.setQueue("I"));
        drop();
        act(board::undo);
        tap(board, "LEFT");
        drop();

        assertThat(board.canRedo.get()).isFalse();
        assertThat(board.study().getValue().rows()).extracting(Study.Row::depth).containsExactly(0, 0, 1);
        tap(board, "R");
        act(board::stepForward);
        assertThat(rows(board.state())).containsExactly("...XXXX...");
    }

    @Test
    void theBestLineIsKeptAndSteppedThrough() {
        act(() -> board.open(Studies.of("modern", "OOI", "XXXXXX....", "XXXXXX....")));

        tap(board, "ENTER");
        assertThat(rows(board.state()))
                .hasSize(2)
                .allMatch(row -> row.replace(".", "").length() == 8);
        act(board::stepForward);

        assertThat(rows(board.state())).isEmpty();
    }

    @Test
    void aFumenIsSteppedThroughAndKeptWhenTheNextTextIsNotOne() {
        act(() -> board.paste(FumenWriter.write(Pages.of(Games.dropped(1, "", 3)))));
        act(board::stepBack);
        act(board::stepForward);
        act(() -> board.paste("hello"));

        assertThat(board.study().getValue().current()).isOne();
        assertThat(english(board.error)).contains("not a fumen");
        assertThat(rows(board.state())).isNotEmpty();
    }

    @Test
    void aPositionFromAnotherGameBringsItsRulesUntilTheBoardIsCleared() {
        GameRecord round =
                ReplayReader.read(TetrioFiles.match()).rounds().get(0).game();
        Snapshot moment = new SeekIndex(round).at(Time.millis(1500)).state().board(0);

        act(() -> board.open(round.gameStart(), ImportedGames.positionAt(round, moment)));
        assertThat(rows(board.state())).isNotEmpty().isEqualTo(BoardText.format(moment.board()));
        assertThat(board.queue().getValue()).startsWith("ITZJLSJSLITOZ");
        assertThat(board.state().specProperty().get().rules().scoring()).isEqualTo(TetrioScoring.DEFAULT);
        assertThat(board.ruleSet().getValue()).isEmpty();

        act(board::clear);
        assertThat(board.ruleSet().getValue()).contains("modern");
        assertThat(board.state().specProperty().get().rules().scoring()).isNotEqualTo(TetrioScoring.DEFAULT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "nes"})
    void otherRulesKeepTheStudyAndGetTheirOwnBestMoves(String rules) {
        act(() -> board.open(Studies.withAVariation()));

        act(() -> board.setRuleSet(rules));

        assertThat(board.ruleSet().getValue()).contains(rules);
        assertThat(board.study().getValue().steps()).hasSize(5);
        assertThat(board.held().getValue()).isEmpty();
        assertThat(board.bestMoves.candidates.get().orElseThrow())
                .hasSize(3)
                .noneMatch(best -> best.first().hold());
    }

    @Test
    void timePassesOnlyWhileTheBoardHasTheFocus() {
        act(() -> board.setGravity(true));
        assertThat(clock.isTicking()).isTrue();

        act(() -> board.setFocused(false));
        assertThat(clock.isTicking()).isFalse();
    }

    @Test
    void aBounceDropsOnlyOnePiece() {
        act(() -> board.setQueue("III"));

        tap(board, "SPACE");
        pass(10);
        tap(board, "SPACE");
        assertThat(rows(board.state())).hasSize(1);

        pass(100);
        tap(board, "SPACE");
        assertThat(rows(board.state())).hasSize(2);
    }

    @Test
    void keyRepeatDropsOnlyOnePiece() {
        act(() -> board.setQueue("II"));

        act(() -> {
            board.press(PhysicalKey.keyboard("SPACE"));
            board.press(PhysicalKey.keyboard("SPACE"));
        });

        assertThat(rows(board.state())).hasSize(1);
    }

    private void drop() {
        tap(board, "SPACE");
        pass(100);
    }

    private List<Object> position() {
        EditablePosition now =
                EditablePosition.of(board.state().viewProperty().get().game());
        return List.of(now.board(), now.pieceQueue(), now.counters());
    }
}
