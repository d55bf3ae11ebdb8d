package org.fangkuai.ui.board;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.PieceQueue;
import org.fangkuai.engine.QueuedPiece;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.session.ViewState;
import org.fangkuai.ui.paint.BlockColours;
import org.fangkuai.ui.paint.BoardPicture;
import org.fangkuai.ui.paint.GarbageMeter;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.paint.PiecePainter;
import org.fangkuai.ui.theme.Appearance;

/** Provides the picture for each Canvas of a game, as a value that follows the view state and the theme. */
public final class Pictures {
    private static final double ROWS_BETWEEN = 0.6;

    private final ObservableValue<ViewState> view;
    private final ObservableValue<Appearance> appearance;

    public Pictures(ObservableValue<ViewState> view, ObservableValue<Appearance> appearance) {
        this.view = view;
        this.appearance = appearance;
    }

    public ObservableValue<BoardPicture> board(ObservableValue<List<Mark>> marks) {
        return following((shown, colours) -> BoardPicture.of(shown, colours, marks.getValue()), marks);
    }

    public ObservableValue<GarbageMeter> garbage() {
        return following(
                (shown, colours) -> GarbageMeter.of(shown, colours.appearance().palette()));
    }

    ObservableValue<PiecePainter.Picture> previews() {
        return following((shown, colours) -> {
            RuleSet rules = shown.game().rules();
            List<QueuedPiece> next = shown.status().showsPieces() ? shown.game().previews() : List.of();
            double slotRows = rules.previews() == 1 ? PiecePainter.BOX : slotRows(next);
            return new PiecePainter.Picture(next, rules.previews(), slotRows, false, colours);
        });
    }

    ObservableValue<PiecePainter.Picture> hold() {
        return following((shown, colours) -> {
            PieceQueue pieceQueue = shown.game().pieceQueue();
            List<QueuedPiece> held = Stream.ofNullable(shown.status().showsPieces() ? pieceQueue.held() : null)
                    .toList();
            return new PiecePainter.Picture(held, 1, slotRows(held), pieceQueue.holdUsed(), colours);
        });
    }

    ObservableValue<PiecePainter.Picture> everyPiece() {
        return following((shown, colours) -> {
            List<QueuedPiece> all = Piece.ALL.stream()
                    .map(piece ->
                            new QueuedPiece(shown.game().rules().rotation().spawnShape(piece), piece.ordinal()))
                    .toList();
            return new PiecePainter.Picture(all, all.size(), slotRows(all), false, colours);
        });
    }

    private static double slotRows(List<QueuedPiece> pieces) {
        return pieces.stream().mapToInt(piece -> piece.shape().height()).reduce(2, Math::max) + ROWS_BETWEEN;
    }

    private <T> ObservableValue<T> following(BiFunction<ViewState, BlockColours, T> picture, Observable... more) {
        return Bindings.createObjectBinding(
                () -> picture.apply(
                        view.getValue(),
                        new BlockColours(
                                appearance.getValue(),
                                view.getValue().gameStart().seed(),
                                view.getValue().game().level())),
                Stream.concat(Stream.of(view, appearance), Stream.of(more)).toArray(Observable[]::new));
    }
}
