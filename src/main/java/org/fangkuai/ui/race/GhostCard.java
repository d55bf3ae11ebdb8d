package org.fangkuai.ui.race;

import java.util.OptionalLong;
import javafx.css.PseudoClass;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardRole;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** The card with the ghost's small board, its lines left, and how far ahead or behind the player is. */
public final class GhostCard extends HBox {
    private static final PseudoClass AHEAD = PseudoClass.getPseudoClass("ahead");
    private static final PseudoClass BEHIND = PseudoClass.getPseudoClass("behind");

    public GhostCard(GhostViewModel model, BoardViews boards) {
        Texts texts = boards.texts();
        setId("ghostCard");
        getStyleClass().add("card");
        StackPane board = new StackPane(
                Views.load("board.fxml", Parent.class, boards.create(model.board(), BoardRole.THUMBNAIL)));
        board.getStyleClass().add("ghost-board");

        Label linesLeft = Views.label(model.linesLeft().map(Object::toString), "number", "ghost-lines");
        Label gap = Views.label(texts.of(model.gap().map(GhostCard::size)), "number", "ghost-gap");
        Label side = Views.label(texts.of(model.gap().map(GhostCard::side)), "hint");
        model.gap().subscribe(tenths -> {
            pseudoClassStateChanged(AHEAD, tenths.orElse(0) < 0);
            pseudoClassStateChanged(BEHIND, tenths.orElse(0) > 0);
        });
        VBox figures = new VBox(
                Views.label(texts.of("race.card"), "heading"),
                linesLeft,
                Views.label(texts.of("race.left"), "hint"),
                gap,
                side);
        setHgrow(figures, Priority.ALWAYS);
        getChildren().addAll(board, figures);
    }

    /** From 100 s on there is no room for the tenths. */
    private static Message size(OptionalLong tenths) {
        if (tenths.isEmpty()) {
            return Message.NONE;
        }
        double seconds = Math.abs(tenths.getAsLong()) / 10.0;
        return Message.of(seconds < 100 ? "result.tenths" : "race.seconds", seconds);
    }

    private static Message side(OptionalLong tenths) {
        if (tenths.isEmpty()) {
            return Message.NONE;
        }
        return Message.of(
                tenths.getAsLong() == 0 ? "race.level" : tenths.getAsLong() < 0 ? "race.ahead" : "race.behind");
    }
}
