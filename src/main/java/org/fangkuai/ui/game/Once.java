package org.fangkuai.ui.game;

import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;

/** Builds a part of the game screen when it is first needed, so that the first frame does not wait for it. */
final class Once {
    private Once() {}

    /** Runs an action the first time that a condition holds, which may be now. */
    static void when(ObservableValue<Boolean> condition, Runnable action) {
        if (condition.getValue()) {
            action.run();
            return;
        }
        condition.addListener(new ChangeListener<>() {
            @Override
            public void changed(ObservableValue<? extends Boolean> source, Boolean before, Boolean holds) {
                if (holds) {
                    condition.removeListener(this);
                    action.run();
                }
            }
        });
    }
}
