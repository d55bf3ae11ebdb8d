package org.fangkuai.ui.result;

import java.util.Collections;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** A column for each figure: its name, its value, how that compares with the average, and any opponent's value. */
public final class FigureGrid extends GridPane {
    private static final int VALUE_ROW = 1;
    private static final int COMPARISON_ROW = 2;

    public FigureGrid() {
        getStyleClass().add("figures");
    }

    /** The players' names, if there are any, get a column of their own. */
    void show(Texts texts, List<Figure> figures, List<Message> players) {
        getChildren().clear();
        int first = players.isEmpty() ? 0 : 1;
        ColumnConstraints equal = new ColumnConstraints();
        equal.setPercentWidth(100.0 / Math.max(1, first + figures.size()));
        getColumnConstraints().setAll(Collections.nCopies(first + figures.size(), equal));
        for (int seat = 0; seat < players.size(); seat++) {
            add(Views.label(texts.of(players.get(seat)), "player", seat == 0 ? "own" : "other"), 0, rowOf(seat));
        }
        for (int index = 0; index < figures.size(); index++) {
            addColumn(texts, figures.get(index), first + index, Math.max(1, players.size()));
        }
    }

    private void addColumn(Texts texts, Figure figure, int column, int seats) {
        Label name = wrapped(Views.label(texts.of(figure.name()), "caption"));
        figure.explanation().ifPresent(explanation -> Views.explain(name, texts.of(explanation)));
        add(name, column, 0);
        for (int seat = 0; seat < seats; seat++) {
            String value = seat < figure.values().size() ? figure.values().get(seat) : Formats.UNKNOWN;
            add(Views.label(value, "number", seat == 0 ? "own" : "other"), column, rowOf(seat));
        }
        Label comparison = wrapped(Views.label(texts.of(figure.comparison()), "comparison"));
        comparison.pseudoClassStateChanged(PseudoClass.getPseudoClass(Names.of(figure.trend())), true);
        add(comparison, column, COMPARISON_ROW);
    }

    private static int rowOf(int seat) {
        return seat == 0 ? VALUE_ROW : COMPARISON_ROW + seat;
    }

    private static Label wrapped(Label label) {
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        return label;
    }
}
