package org.fangkuai.ui.online;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.replay.Entrant;
import org.fangkuai.session.ViewState;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.board.BoardRole;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.view.Views;

/** The boards of a recorded round in a room, laid out as they are while it is played. */
public final class RecordedBoards {
    private static final PseudoClass OUT = PseudoClass.getPseudoClass("out");

    private final BoardViews views;
    private final RoundLayout layout = new RoundLayout();
    private final BoardController largeBoard;
    private final BoardSlot large;
    private final OpponentSlots opponents;

    /** {@code onChoose} gets the seat of any other board that is clicked. */
    public RecordedBoards(BoardViews views, ViewState first, IntConsumer onChoose) {
        this.views = views;
        large = new BoardSlot(first);
        opponents = OpponentSlots.showing(first);
        largeBoard = views.create(large.state(), BoardRole.WATCHED);

        SeatGrid grid = new SeatGrid();
        opponents.small().forEach(slot -> grid.getChildren().add(offered(new SmallBoard(slot, views), slot, onChoose)));
        BoardSlot rival = opponents.rival();
        Node rivalBoard = withPlate(views.create(rival.state(), BoardRole.OPPONENT), rival);
        StackPane others = new StackPane(grid, offered(rivalBoard, rival, onChoose));
        others.setMinSize(0, 0);
        layout.getChildren().addAll(withPlate(largeBoard, large), others, new Pane());
        layout.getStyleClass().add("recorded-round");
        layout.setOnMousePressed(event -> focus());
        rivalBoard.visibleProperty().subscribe(layout::setBesideOne);
    }

    public Node node() {
        return layout;
    }

    public void focus() {
        largeBoard.focusBoard();
    }

    public void show(ViewState view, List<Entrant> entrants) {
        RecordedPlates plates = new RecordedPlates(view, entrants);
        large.show(Playable.FIRST_SEAT, view, plates.of(Playable.FIRST_SEAT, /* hasCards= */ true));
        boolean lone = entrants.size() == RoomMode.MIN_PLAYERS;
        List<BoardSlot> used = opponents.use(entrants.size() - 1);
        for (int seat = 1; seat < entrants.size(); seat++) {
            used.get(seat - 1).show(seat, view.atSeat(seat), plates.of(seat, lone));
        }
    }

    private Node withPlate(BoardController board, BoardSlot slot) {
        Node view = board.load();
        board.setPlate(PlateView.inOneLine(slot.plate(), views.texts()));
        return view;
    }

    private static Node offered(Node board, BoardSlot slot, IntConsumer onChoose) {
        Views.showWhile(slot.used(), board);
        slot.plate()
                .subscribe(plate ->
                        board.pseudoClassStateChanged(OUT, plate.marks().contains(Plate.Mark.OUT)));
        board.setOnMouseClicked(event -> onChoose.accept(slot.seat()));
        return board;
    }
}
