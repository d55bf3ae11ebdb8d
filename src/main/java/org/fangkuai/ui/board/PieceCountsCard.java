package org.fangkuai.ui.board;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.board.Piece;
import org.fangkuai.session.ViewState;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.paint.PiecePainter;
import org.fangkuai.ui.view.Views;

/** Shows how many pieces of each kind have been dealt. */
final class PieceCountsCard extends Card {
    PieceCountsCard(BoardViews views, GameState state) {
        super(views.texts().of("card.counts"));
        ObservableValue<ViewState> view = whileShown(state.viewProperty());
        CanvasPane pieces = new CanvasPane();
        pieces.getStyleClass().add("counted");
        pieces.getChildren().add(new Canvas());
        PiecePainter.attach(pieces, new Pictures(view, whileShown(views.appearance())).everyPiece());
        VBox counts = new VBox();
        counts.setId("counts");
        counts.setAlignment(Pos.TOP_RIGHT);
        HBox.setHgrow(counts, Priority.ALWAYS);
        for (Piece piece : Piece.ALL) {
            counts.getChildren()
                    .add(FitBox.of(Views.label(
                            Changes.of(view.map(now -> now.statistics().count(piece)))
                                    .map(Formats::count),
                            "number",
                            "count")));
        }
        getChildren().add(new HBox(pieces, counts));
    }
}
