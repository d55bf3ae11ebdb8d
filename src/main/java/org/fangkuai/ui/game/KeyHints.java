package org.fangkuai.ui.game;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.fangkuai.engine.Event;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.mode.Control;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ViewState;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.KeyNames;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.kit.Views;

/** The card of keys beside the well: the first real key of each action that this game needs. */
final class KeyHints {
    private static final PseudoClass DOWN = PseudoClass.getPseudoClass("down");

    /** A tap may be shorter than a frame, and must still be seen. */
    private static final long SHORTEST_LIGHT = Time.millis(80);

    private final GridPane grid;
    private final Texts texts;
    private final boolean lights;
    private final Map<Action, Label> caps = new EnumMap<>(Action.class);

    private KeyHints(GridPane grid, Texts texts, boolean lights) {
        this.grid = grid;
        this.texts = texts;
        this.lights = lights;
    }

    /** A card that lights the keys as they are pressed has every button, and no command. */
    static void attach(GridPane grid, Texts texts, GameState state, ObservableValue<KeyBindings> keys, boolean lights) {
        KeyHints hints = new KeyHints(grid, texts, lights);
        state.specProperty().subscribe(spec -> hints.fill(spec, keys.getValue()));
        keys.subscribe((before, bindings) -> hints.fill(state.specProperty().get(), bindings));
        if (lights) {
            state.frameProperty().subscribe(hints::light);
        }
    }

    private void fill(ModeSpec spec, KeyBindings keys) {

        boolean bothTurns = lights || spec.has(Control.ALL_ROTATION_HINTS);
        List<Action> actions = new ArrayList<>(bothTurns ? List.of(Action.CW, Action.CCW, Action.HALF) : List.of());
        actions.addAll(List.of(Action.DOWN, Action.DROP, Action.HOLD));
        if (!lights && !spec.seats().hasOpponents()) {
            actions.add(spec.has(Control.INSTANT_RESTART) ? Action.RESTART : Action.PAUSE);
        }
        grid.getChildren().clear();
        addRow(keys, Message.of("keys.move"), Action.LEFT, Action.RIGHT);
        if (!bothTurns) {
            addRow(keys, Message.of("keys.turn"), Action.CW);
        }
        actions.stream()
                .filter(action -> action.appliesUnder(spec.rules()))
                .forEach(action -> addRow(keys, action.label(), action));
    }

    private void addRow(KeyBindings keys, Message name, Action... actions) {
        HBox row = new HBox();
        row.getStyleClass().add("caps");
        for (Action action : actions) {
            Label cap = keys.keysOf(action).stream()
                    .findFirst()
                    .map(key -> KeyNames.cap(texts, Device.KEYBOARD, key))
                    .orElseGet(() -> Views.label(Formats.UNKNOWN, "cap"));
            cap.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(cap, Priority.ALWAYS);
            row.getChildren().add(cap);
            caps.put(action, cap);
        }
        grid.addRow(grid.getChildren().size() / 2, row, Views.label(texts.of(name), "caption"));
    }

    private void light(ViewState frame) {
        Set<Button> lit =
                new HashSet<>(frame.game().isOver() ? Set.of() : frame.game().pressed());
        for (ViewState.Moment moment : frame.recent()) {
            if (moment.event() instanceof Event.Pressed press && frame.time() - moment.time() < SHORTEST_LIGHT) {
                lit.add(press.button());
            }
        }
        caps.forEach((action, cap) -> cap.pseudoClassStateChanged(
                DOWN, action.button().filter(lit::contains).isPresent()));
    }
}
