package org.fangkuai.ui.game;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.Dealt;
import org.fangkuai.engine.Supply;
import org.fangkuai.play.Frame;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.paint.PiecePainter;
import org.fangkuai.ui.paint.Skin;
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

    public ObservableValue<WellPicture> well(ObservableValue<List<Mark>> marks) {
        return following((shown, skin) -> WellPicture.of(shown, skin, marks.getValue()), marks);
    }

    ObservableValue<PiecePainter.Picture> previews() {
        return following((shown, skin) -> {
            RuleSet rules = shown.game().rules();
            List<Dealt> next = shown.status().showsPieces() ? shown.game().previews() : List.of();
            double slotRows = rules.previews() == 1 ? PiecePainter.BOX : slotRows(next);
            return new PiecePainter.Picture(next, rules.previews(), slotRows, false, skin);
        });
    }

    ObservableValue<PiecePainter.Picture> hold() {
        return following((shown, skin) -> {
            Supply supply = shown.game().supply();
            List<Dealt> held = Stream.ofNullable(shown.status().showsPieces() ? supply.held() : null)
                    .toList();
            return new PiecePainter.Picture(held, 1, slotRows(held), supply.holdUsed(), skin);
        });
    }

    ObservableValue<PiecePainter.Picture> everyPiece() {
        return following((shown, skin) -> {
            List<Dealt> all = Piece.ALL.stream()
                    .map(piece -> new Dealt(shown.game().rules().rotation().spawnShape(piece), piece.ordinal()))
                    .toList();
            return new PiecePainter.Picture(all, all.size(), slotRows(all), false, skin);
        });
    }

    private static double slotRows(List<Dealt> pieces) {
        return pieces.stream().mapToInt(piece -> piece.shape().height()).reduce(2, Math::max) + ROWS_BETWEEN;
    }

    private <T> ObservableValue<T> following(BiFunction<Frame, Skin, T> picture, Observable... more) {
        return Bindings.createObjectBinding(
                () -> picture.apply(
                        frame.getValue(),
                        new Skin(
                                appearance.getValue(),
                                frame.getValue().opening().seed())),
                Stream.concat(Stream.of(frame, appearance), Stream.of(more)).toArray(Observable[]::new));
    }
}
