package org.fangkuai.ui.board;

import java.util.ArrayList;
import java.util.Comparator;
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
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.KeyNames;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.view.Views;

/** Shows a key for each action of the mode. */
final class KeysCard extends Card {
    private static final PseudoClass DOWN = PseudoClass.getPseudoClass("down");

    /** A key stays lit for at least this long, because a tap may be shorter than a frame. */
    private static final long MIN_LIT_TIME = Time.millis(80);

    /** A key with a longer name, such as Backspace, would crowd the captions, so another is shown if there is one. */
    private static final int LONGEST_FITTING_NAME = 7;

    private final GridPane grid = new GridPane();
    private final Texts texts;
    private final boolean lights;
    private final Map<Action, Label> caps = new EnumMap<>(Action.class);

    /**
     * If {@code lights} is true, keys light up as they are pressed, and the card lists every button but no commands.
     */
    KeysCard(Texts texts, String headingKey, GameState state, ObservableValue<KeyBindings> keys, boolean lights) {
        super(texts.of(headingKey));
        this.texts = texts;
        this.lights = lights;
        ModeSpec spec = state.specProperty().get();
        grid.setId("keys");
        grid.getStyleClass().add("key-hints");
        getChildren().add(grid);
        whileShown(keys).subscribe(bindings -> fill(spec, bindings));
        if (lights) {
            whileShown(state.viewProperty()).subscribe(this::light);
        }
    }

    private void fill(ModeSpec spec, KeyBindings keys) {

        boolean allRotations = lights || spec.has(Control.ALL_ROTATION_HINTS);
        List<Action> actions = new ArrayList<>(allRotations ? List.of(Action.CW, Action.CCW, Action.HALF) : List.of());
        actions.addAll(List.of(Action.DOWN, Action.DROP, Action.HOLD));
        if (!lights && spec.has(Control.UNDO)) {
            actions.add(Action.UNDO);
        }
        if (!lights && !spec.seats().hasOpponents()) {
            actions.add(spec.has(Control.INSTANT_RESTART) ? Action.RESTART : Action.PAUSE);
        }
        grid.getChildren().clear();
        addRow(keys, Message.of("keys.move"), Action.LEFT, Action.RIGHT);
        if (!allRotations) {
            addRow(keys, Message.of("keys.rotate"), Action.CW);
        }
        actions.stream()
                .filter(action -> action.appliesUnder(spec.rules()))
                .forEach(action -> addRow(keys, shortName(action), action));
    }

    private static Message shortName(Action action) {
        return action == Action.CW || action == Action.CCW ? Message.of("keys." + Names.of(action)) : action.label();
    }

    private void addRow(KeyBindings keys, Message name, Action... actions) {
        HBox row = new HBox();
        row.getStyleClass().add("caps");
        for (Action action : actions) {
            Label cap = keys.keysOf(action).stream()
                    .min(Comparator.comparing(key -> key.length() > LONGEST_FITTING_NAME))
                    .map(key -> KeyNames.cap(texts, Device.KEYBOARD, key))
                    .orElseGet(() -> Views.label(Formats.UNKNOWN, "cap"));
            cap.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(cap, Priority.ALWAYS);
            row.getChildren().add(cap);
            caps.put(action, cap);
        }
        row.setMinWidth(USE_PREF_SIZE);
        grid.addRow(grid.getChildren().size() / 2, row, FitBox.of(Views.label(texts.of(name), "caption")));
    }

    private void light(ViewState view) {
        Set<Button> lit =
                new HashSet<>(view.game().isOver() ? Set.of() : view.game().pressed());
        for (ViewState.TimedEvent timed : view.recent()) {
            if (timed.event() instanceof Event.Pressed press && view.time() - timed.time() < MIN_LIT_TIME) {
                lit.add(press.button());
            }
        }
        caps.forEach((action, cap) -> cap.pseudoClassStateChanged(
                DOWN, action.button().filter(lit::contains).isPresent()));
    }
}
