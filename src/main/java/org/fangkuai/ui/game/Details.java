package org.fangkuai.ui.game;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import org.fangkuai.mode.Figure;
import org.fangkuai.mode.Fingering;
import org.fangkuai.mode.Plan;
import org.fangkuai.rules.Finesse;
import org.fangkuai.ui.kit.Formats;
import org.fangkuai.ui.kit.PressRow;
import org.fangkuai.ui.kit.Texts;
import org.fangkuai.ui.kit.Views;

/** The lesser figures of a game, a row for each. */
final class Details {
    private Details() {}

    static void fill(Pane rows, Texts texts, GameState state, boolean withBest, boolean withFinesse) {
        Plan plan = state.planProperty().get();
        List<Node> lines = rows.getChildren();
        lines.clear();
        plan.display().details().forEach(figure -> lines.add(row(texts, state, figure)));
        if (plan.objective().ranks() && withBest) {
            lines.add(new FigureRow(texts.of("figure.best"), Readings.best(state)));
        }
        if (plan.hasFinesse() && withFinesse) {
            lines.add(finesse(texts, state));
        }
    }

    private static FigureRow row(Texts texts, GameState state, Figure figure) {
        return new FigureRow(texts.of(Formats.name(figure)), Readings.of(state, figure));
    }

    /** After a piece that took too many, the shortest presses stand in place of the row's name. */
    private static Node finesse(Texts texts, GameState state) {
        ObservableValue<Optional<List<Finesse.Press>>> shortest = Bindings.createObjectBinding(
                () -> state.frameProperty()
                        .get()
                        .statistics()
                        .fingering()
                        .fumbled()
                        .map(Fingering.Judged::shortest),
                state.frameProperty());
        PressRow presses = new PressRow();
        presses.show(texts, shortest);
        FigureRow row = row(texts, state, Figure.EXTRA_PRESSES);
        row.getChildren().add(1, presses);
        HBox.setHgrow(presses, Priority.ALWAYS);
        Views.showWhile(shortest.map(Optional::isEmpty), row.getChildren().get(0));
        Views.showWhile(shortest.map(Optional::isPresent), presses);
        return row;
    }
}
