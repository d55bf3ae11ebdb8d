package org.fangkuai.ui.game;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;
import org.fangkuai.engine.Supply;
import org.fangkuai.play.Frame;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.ui.paint.PiecePainter;
import org.fangkuai.ui.paint.WellPicture;
import org.fangkuai.ui.theme.Appearance;

/** What each Canvas of a game shows, as values that follow the frames and the theme. */
public final class Pictures {
    private static final double ROWS_BETWEEN = 0.6;

    private final ObservableValue<Frame> frame;
    private final ObservableValue<Appearance> appearance;

    public Pictures(ObservableValue<Frame> frame, ObservableValue<Appearance> appearance) {
        this.frame = frame;
        this.appearance = appearance;
    }

    public ObservableValue<WellPicture> well() {
        return following(WellPicture::of);
    }

    ObservableValue<PiecePainter.Picture> previews() {
        return following((shown, look) -> {
            RuleSet rules = shown.game().rules();
            List<Shape> next = shown.status().showsPieces() ? shown.game().previews() : List.of();
            double slotRows = rules.previews() == 1 ? PiecePainter.BOX : tallest(next) + ROWS_BETWEEN;
            return new PiecePainter.Picture(next, rules.previews(), slotRows, false, look);
        });
    }

    ObservableValue<PiecePainter.Picture> hold() {
        return following((shown, look) -> {
            Supply supply = shown.game().supply();
            List<Shape> held = Stream.ofNullable(shown.status().showsPieces() ? supply.held() : null)
                    .toList();
            return new PiecePainter.Picture(held, 1, tallest(held) + ROWS_BETWEEN, supply.holdUsed(), look);
        });
    }

    ObservableValue<PiecePainter.Picture> everyPiece() {
        return following((shown, look) -> {
            List<Shape> all = Piece.ALL.stream()
                    .map(shown.game().rules().rotation()::spawnShape)
                    .toList();
            return new PiecePainter.Picture(all, all.size(), tallest(all) + ROWS_BETWEEN, false, look);
        });
    }

    private static int tallest(List<Shape> shapes) {
        return shapes.stream().mapToInt(Shape::height).reduce(2, Math::max);
    }

    private <T> ObservableValue<T> following(BiFunction<Frame, Appearance, T> picture) {
        return Bindings.createObjectBinding(
                () -> picture.apply(frame.getValue(), appearance.getValue()), frame, appearance);
    }
}
