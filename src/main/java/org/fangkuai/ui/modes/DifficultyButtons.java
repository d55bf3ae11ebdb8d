package org.fangkuai.ui.modes;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Texts;

/** The buttons 1, 2 and 3. */
public final class DifficultyButtons {
    private DifficultyButtons() {}

    public static void fill(
            SegmentedButton buttons, Texts texts, ObservableValue<Difficulty> current, Consumer<Difficulty> choose) {
        Pickers.fill(
                buttons,
                List.of(Difficulty.values()),
                each -> texts.of(Message.verbatim(each.number())),
                current,
                choose);
    }
}
