package org.fangkuai.ui.online;

import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import org.fangkuai.text.Names;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.board.BoardRole;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** A round: the large board, the other boards, the latest line of chat and, at the end, the standings. */
public final class RoundController extends Controller {
    private final RoundViewModel model;
    private final ChatViewModel chat;
    private final BoardViews boards;
    private final BoardController large;

    @FXML
    private Pane page;

    @FXML
    private RoundLayout layout;

    @FXML
    private Pane others;

    @FXML
    private SeatGrid grid;

    @FXML
    private Node footer;

    @FXML
    private Label latestLine;

    @FXML
    private TextField roundChat;

    RoundController(RoundViewModel model, ChatViewModel chat, BoardViews boards) {
        super(boards.texts());
        this.model = model;
        this.chat = chat;
        this.boards = boards;
        large = boards.create(model.large().state(), BoardRole.PLAYED);
    }

    Parent load(Node standings) {
        Views.load("round.fxml", Parent.class, this, large);
        Views.showWhile(model.isOver(), standings);
        page.getChildren().add(standings);
        return page;
    }

    void focus() {
        large.focusBoard();
    }

    void focusChat() {
        roundChat.requestFocus();
        roundChat.end();
    }

    @FXML
    private void initialize() {
        large.setPlate(PlateView.inOneLine(model.large().plate(), texts));
        mark(large.board(), model.large());
        addRival();
        layout.em().subscribe(em -> grid.setEm(em.doubleValue()));
        for (BoardSlot slot : model.opponents().small()) {
            SmallBoard board = new SmallBoard(slot, boards);
            offer(board, slot);
            grid.getChildren().add(board);
        }
        model.isOver().subscribe(large.bare()::set);
        Views.showWhile(model.isOver().map(over -> !over), others, footer);
        Views.showMessage(latestLine, texts, chat.latest());
        ChatController.edit(roundChat, chat);
        // While the player's board is in play there is no field that could take its keys.
        Views.showWhile(model.isPlaying().map(playing -> !playing), roundChat);
    }

    @FXML
    private void send() {
        chat.send();
        focus();
    }

    private void addRival() {
        BoardSlot slot = model.opponents().rival();
        BoardController rival = boards.create(slot.state(), BoardRole.OPPONENT);
        Parent view = rival.load();
        rival.setPlate(PlateView.inOneLine(slot.plate(), texts));
        offer(view, slot);
        others.getChildren().add(view);
        slot.used().subscribe(layout::setBesideOne);
    }

    private void offer(Node board, BoardSlot slot) {
        Views.showWhile(slot.used(), board);
        mark(board, slot);
        board.setOnMousePressed(event -> {
            model.choose(slot.seat());
            focus();
        });
    }

    private static void mark(Node board, BoardSlot slot) {
        slot.plate().map(Plate::marks).subscribe(marks -> {
            for (Plate.Mark mark : Plate.Mark.values()) {
                board.pseudoClassStateChanged(PseudoClass.getPseudoClass(Names.of(mark)), marks.contains(mark));
            }
        });
    }
}
