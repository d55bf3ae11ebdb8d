package org.fangkuai.ui.modes;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.mode.Illustration;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.paint.Thumbnail;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.theme.Appearances;

/** Paints an {@link Illustration} with the game's own painters. The style sheet gives it its size. */
public final class IllustrationView extends HBox {
    private static final double FADED = 0.35;

    /** The rows that the meter has room for. */
    private static final int METER_ROWS = 6;

    public IllustrationView(Illustration illustration, ObservableValue<Appearance> appearance) {
        getStyleClass().add("illustration");
        Thumbnail thumbnail = Thumbnail.of(picture(illustration), appearance);
        styleProperty().bind(appearance.map(shown -> Appearances.colours(shown, "board")));
        setHgrow(thumbnail, Priority.ALWAYS);
        if (!illustration.meter().equals(Illustration.Meter.NONE)) {
            getChildren().add(meter(illustration.meter()));
        }
        getChildren().add(thumbnail);
    }

    private static Thumbnail.Picture picture(Illustration illustration) {
        Board board = illustration.board();
        List<Cell> faded = board.cells().stream()
                .filter(cell -> cell.y() < illustration.fadedRows())
                .toList();
        Stream<Mark> outlines = faded.stream()
                .flatMap(cell -> board.blockAt(cell).map(Block::piece).stream()
                        .map(piece -> new Mark.Wanted(piece, List.of(cell), FADED)));
        Stream<Mark> piece = illustration.piece().stream().map(place -> new Mark.Placed(place, "text"));
        return new Thumbnail.Picture(
                board.without(faded), Stream.concat(outlines, piece).toList());
    }

    private static Node meter(Illustration.Meter meter) {
        VBox lane = new VBox();
        lane.getStyleClass().add("lane");
        for (int row = METER_ROWS - 1; row >= 0; row--) {
            Region cell = new Region();
            if (row < meter.rising() + meter.waiting()) {
                cell.getStyleClass().add(row < meter.rising() ? "rising" : "waiting");
            }
            VBox.setVgrow(cell, Priority.ALWAYS);
            lane.getChildren().add(cell);
        }
        return lane;
    }
}
