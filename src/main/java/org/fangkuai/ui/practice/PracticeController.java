package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.stage.Window;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.board.Cell;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.input.Shortcut;
import org.fangkuai.learn.Mistake;
import org.fangkuai.mode.GameStart;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.board.BoardRole;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.input.InputBinder;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.practice.PracticeViewModel.PageId;
import org.fangkuai.ui.services.FumenClipboard;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;

/** The practice screen: one board, and beside it the cards of the selected exercise. */
public final class PracticeController extends Controller {
    private final PracticeViewModel model;
    private final BoardController board;
    private final FumenController fumen;
    private final Navigator navigator;
    private final FumenClipboard clipboard;
    private final GamepadModel pads;
    private final ScreenKeys keys;

    @FXML
    private Parent screen;

    @FXML
    private SegmentedButton sheets;

    @FXML
    private Node fumenCard;

    @FXML
    private Pane pages;

    public PracticeController(
            PracticeViewModel model,
            BoardViews boards,
            Navigator navigator,
            FumenClipboard clipboard,
            GamepadModel pads) {
        super(boards.texts());
        this.model = model;
        this.navigator = navigator;
        this.clipboard = clipboard;
        this.pads = pads;
        keys = new ScreenKeys(texts, boards.settings());
        board = boards.create(model.state(), BoardRole.STUDIED);
        fumen = new FumenController(texts, model.fumen, keys, clipboard, board::focusBoard);
    }

    public ScreenView load() {
        Parent root = Views.load(
                "practice.fxml",
                Parent.class,
                this,
                board,
                fumen,
                new FreeBoardController(texts, model.freeBoard, keys),
                new OpenerController(texts, model.opener),
                new FinesseController(texts, model.finesse),
                new MistakesController(texts, model.mistakes));
        Runnable enter = () -> {
            model.show(model.page().getValue());
            board.focusBoard();
        };
        return new ScreenView(
                root,
                new SimpleObjectProperty<>(Message.of("title.practice")),
                model.state().specProperty(),
                enter,
                model::hide);
    }

    /** Shows the mistakes that are due, even if a position from a review is currently shown. */
    public void showMistakes() {
        model.hide();
        model.show(PageId.MISTAKES);
    }

    public void playOn(GameStart game, EditablePosition position) {
        model.show(PageId.BOARD);
        model.freeBoard.playOn(game, position);
    }

    public void retry(Mistake mistake) {
        model.mistakes.retry(mistake, navigator::back);
        model.show(PageId.MISTAKES);
    }

    @FXML
    private void initialize() {
        Pickers.fill(
                sheets,
                List.of(PageId.values()),
                each -> texts.of("practice.sheet." + Names.of(each)),
                model.page(),
                model::show);
        for (PageId each : PageId.values()) {
            Views.showWhile(model.page().map(each::equals), pages.getChildren().get(each.ordinal()));
        }
        Views.showWhile(model.takesAFumen(), fumenCard);
        board.marks().bind(model.marks());
        board.onCell((event, cell) -> onFreeBoard(() -> paint(event, cell)).run());
        listenTo(board.board());
        Views.returnFocus(screen, board::focusBoard);
        screen.addEventHandler(ActionEvent.ACTION, event -> {
            if (event.getTarget() instanceof CheckedField field && !field.isRefused()) {
                board.focusBoard();
            }
        });
        ScreenKeys.onEscape(screen, this::escape);
        keys.attach(
                screen,
                Shortcut.Screen.PRACTICE,
                Map.ofEntries(
                        ScreenKeys.of(Shortcut.UNDO, onFreeBoard(model.freeBoard::undo)),
                        ScreenKeys.of(Shortcut.REDO, onFreeBoard(model.freeBoard::redo)),
                        ScreenKeys.of(Shortcut.PRACTICE_COPY, this::copy),
                        ScreenKeys.of(Shortcut.PASTE, withFumen(fumen::paste)),
                        ScreenKeys.of(Shortcut.PREVIOUS_PAGE, withFumen(fumen::previous)),
                        ScreenKeys.of(Shortcut.NEXT_PAGE, withFumen(fumen::next))));
    }

    private void listenTo(Node node) {
        new InputBinder(model).attach(node, pads);
        // An open menu receives the keys, although the focus stays on the board.
        BooleanBinding hasKeys = Bindings.createBooleanBinding(
                () -> node.isFocused() && Window.getWindows().stream().noneMatch(ContextMenu.class::isInstance),
                node.focusedProperty(),
                Window.getWindows());
        // The node keeps the binding from being garbage collected.
        node.getProperties().put(PracticeController.class, hasKeys);
        hasKeys.subscribe(model::setFocused);
    }

    private void paint(MouseEvent event, Cell cell) {
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            model.freeBoard.beginStroke(cell, event.isSecondaryButtonDown());
        } else {
            model.freeBoard.continueStroke(cell);
        }
    }

    private void escape() {
        if (screen.getScene().getFocusOwner() instanceof TextField) {
            board.focusBoard();
        } else {
            back();
        }
    }

    private Runnable onFreeBoard(Runnable effect) {
        return () -> {
            if (model.page().getValue() == PageId.BOARD) {
                effect.run();
            }
        };
    }

    private Runnable withFumen(Runnable effect) {
        return () -> {
            if (model.takesAFumen().getValue()) {
                effect.run();
            }
        };
    }

    @FXML
    private void back() {
        navigator.back();
    }

    @FXML
    private void copy() {
        Page position = model.toFumen();
        clipboard.copy(() -> List.of(position));
    }
}
