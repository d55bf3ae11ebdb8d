package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.fangkuai.input.Action;
import org.fangkuai.input.Shortcut;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.settings.ShortcutMap;
import org.junit.jupiter.api.Test;

class UndoWindowTest extends WindowTestBase {
    @Test
    void backspaceAndCtrlZEachTakeBackAMoveInZenButNotDuringAPause() {
        play("zen");
        List<String> first = paintedBoard();
        type("drop");
        pass(1000);
        List<String> second = paintedBoard();
        type("drop");

        pass(1000);
        type(KeyCode.BACK_SPACE);
        assertThat(paintedBoard()).isEqualTo(second);
        type(KeyCode.P, KeyCode.U, KeyCode.P);
        pass(1100);
        assertThat(paintedBoard()).isEqualTo(second);
        pressWithCtrl(KeyCode.Z);
        assertThat(paintedBoard()).isEqualTo(first);
    }

    @Test
    void aKeyThatThePlayerHasBoundKeepsItsActionAndPracticeKeepsBackspace() {
        saved = saved.with(KeyMap.GENERAL.keys(Action.DROP), List.of("U"));
        play("zen");
        type(KeyCode.U, KeyCode.U);

        assertThat(texts("#details")).containsSubsequence("Pieces", "2");
        assertThat(KeyMap.GENERAL.keysOf(saved, Action.UNDO)).containsExactly("BACK_SPACE");
        assertThat(ShortcutMap.keysOf(saved, Shortcut.UNDO)).contains("BACK_SPACE");
    }
}
