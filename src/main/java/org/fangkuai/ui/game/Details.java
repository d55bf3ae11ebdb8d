package org.fangkuai.ui.game;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.stats.Finesse;
import org.fangkuai.stats.FinesseTracker;
import org.fangkuai.stats.Stat;
import org.fangkuai.ui.controls.PressRow;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.kit.Views;

/** The lesser figures of a game, a row for each. */
final class Details {
    private Details() {}

    static void fill(Pane rows, Texts texts, GameState state, boolean withBest, boolean withFinesse) {
        ModeSpec spec = state.specProperty().get();
        List<Node> lines = rows.getChildren();
        lines.clear();
        spec.hud().details().forEach(stat -> lines.add(row(texts, state, stat)));
        if (spec.ranking().ranks() && withBest) {
            lines.add(new StatRow(texts.of("stat.best"), StatBindings.best(state)));
        }
        if (spec.hud().shows(HudSpec.Extra.FINESSE) && withFinesse) {
            lines.add(finesse(texts, state));
        }
    }

    private static StatRow row(Texts texts, GameState state, Stat stat) {
        return new StatRow(texts.of(Formats.name(stat)), StatBindings.of(state, stat));
    }

    /** After a piece that took too many, the shortest presses stand in place of the row's name. */
    private static Node finesse(Texts texts, GameState state) {
        ObservableValue<Optional<List<Finesse.Press>>> shortest = Bindings.createObjectBinding(
                () -> state.frameProperty()
                        .get()
                        .statistics()
                        .finesse()
                        .fumbled()
                        .map(FinesseTracker.Judged::shortest),
                state.frameProperty());
        PressRow presses = new PressRow();
        presses.show(texts, shortest);
        StatRow row = row(texts, state, Stat.FINESSE_FAULTS);
        row.getChildren().add(1, presses);
        HBox.setHgrow(presses, Priority.ALWAYS);
        Views.showWhile(shortest.map(Optional::isEmpty), row.getChildren().get(0));
        Views.showWhile(shortest.map(Optional::isPresent), presses);
        return row;
    }
}
