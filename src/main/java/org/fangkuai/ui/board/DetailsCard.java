package org.fangkuai.ui.board;

import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.mode.Ranking;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.FinesseTracker;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.controls.PressRow;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.view.Views;

/** Lists some of a game's statistics. In a slim column, each name stands above its number. */
final class DetailsCard extends Card {
    private static final PseudoClass BEATEN = PseudoClass.getPseudoClass("beaten");

    private final Texts texts;
    private final boolean slim;
    private final ObservableValue<ViewState> view;

    DetailsCard(Texts texts, GameState state, boolean slim) {
        this.texts = texts;
        this.slim = slim;
        view = whileShown(state.viewProperty());
        setId("details");
    }

    void addLines() {
        add("lines", Changes.of(view.map(now -> now.game().counters().lines())).map(Formats::count));
    }

    /** Once the game has passed the best, the row lights up. */
    void addBest() {
        Stat stat = view.getValue().spec().ranking().stat();
        Pane row = add("best", Changes.of(view.map(ViewState::best)).map(best -> Formats.stat(stat, best)));
        view.map(DetailsCard::hasPassedBest).subscribe(passed -> row.pseudoClassStateChanged(BEATEN, passed));
    }

    void add(Stat stat) {
        Pane row = add(Names.of(stat), StatText.of(stat, view));
        Formats.explanation(stat).ifPresent(text -> Views.explain(row, texts.of(text)));
        if (stat == Stat.FINESSE_FAULTS && !slim) {
            addShortestPresses();
        }
    }

    private Pane add(String name, ObservableValue<String> value) {
        Label caption = Views.label(texts.of("stat." + name), "caption");
        Label number = Views.label(value, "number");
        number.setId(name);
        caption.setLabelFor(number);
        FitBox captionBox = FitBox.of(caption);
        HBox.setHgrow(captionBox, Priority.ALWAYS);
        Pane row = slim ? new VBox() : new HBox();
        row.getStyleClass().add(slim ? "figure" : "stat-row");
        row.getChildren().addAll(captionBox, FitBox.of(number));
        getChildren().add(row);
        return row;
    }

    /** After a finesse fault, the shortest presses show in a line of their own until the next piece locks. */
    private void addShortestPresses() {
        PressRow presses = new PressRow();
        presses.setId("shortestPresses");
        presses.show(
                texts,
                Changes.of(
                        view.map(now -> now.statistics().finesse().lastFault().map(FinesseTracker.Judged::shortest))));
        getChildren().add(presses);
    }

    private static boolean hasPassedBest(ViewState view) {
        Ranking ranking = view.spec().ranking();
        double value = ranking.stat().value(view.game(), view.statistics()).orElse(0);
        return ranking.order() == Ranking.Order.HIGHEST_FIRST
                && ranking.stat().toResult(value) > view.best().orElse(Long.MAX_VALUE);
    }
}
