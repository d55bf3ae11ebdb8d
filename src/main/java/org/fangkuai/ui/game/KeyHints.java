package org.fangkuai.ui.game;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.mode.Display;
import org.fangkuai.mode.Plan;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Formats;
import org.fangkuai.ui.kit.KeyNames;
import org.fangkuai.ui.kit.Texts;
import org.fangkuai.ui.kit.Views;

/** The card of keys beside the well: the first real key of each action that this game needs. */
final class KeyHints {
    private KeyHints() {}

    static void attach(GridPane grid, Texts texts, ObservableValue<Plan> plan, ObservableValue<KeyBindings> keys) {
        plan.subscribe(shown -> fill(grid, texts, shown, keys.getValue()));
        keys.subscribe((before, bindings) -> fill(grid, texts, plan.getValue(), bindings));
    }

    private static void fill(GridPane grid, Texts texts, Plan plan, KeyBindings keys) {
        Display.Style style = plan.display().style();
        boolean bothTurns = style == Display.Style.COMPETITIVE || style == Display.Style.CONSOLE;
        List<Action> actions = new ArrayList<>(bothTurns ? List.of(Action.CW, Action.CCW, Action.HALF) : List.of());
        actions.addAll(List.of(Action.DOWN, Action.DROP, Action.HOLD, plan.isTimed() ? Action.RESTART : Action.PAUSE));

        grid.getChildren().clear();
        addRow(grid, texts, keys, Message.of("keys.move"), Action.LEFT, Action.RIGHT);
        if (!bothTurns) {
            addRow(grid, texts, keys, Message.of("keys.turn"), Action.CW);
        }
        actions.stream()
                .filter(action -> action.appliesUnder(plan.rules()))
                .forEach(action -> addRow(grid, texts, keys, action.label(), action));
    }

    private static void addRow(GridPane grid, Texts texts, KeyBindings keys, Message name, Action... actions) {
        HBox caps = new HBox();
        caps.getStyleClass().add("caps");
        for (Action action : actions) {
            Label cap = keys.keysOf(action).stream()
                    .findFirst()
                    .map(key -> KeyNames.cap(texts, Device.KEYBOARD, key))
                    .orElseGet(() -> Views.label(texts.of(Message.verbatim(Formats.UNKNOWN)), "cap"));
            cap.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(cap, Priority.ALWAYS);
            caps.getChildren().add(cap);
        }
        grid.addRow(grid.getChildren().size() / 2, caps, Views.label(texts.of(name), "caption"));
    }
}
