package org.fangkuai.ui.practice;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import javafx.stage.Window;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.device.PadEvent;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.learn.Mistake;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.controls.ScreenKeys;
import org.fangkuai.ui.game.BoardController;
import org.fangkuai.ui.game.KeyRouter;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Fumens;
import org.fangkuai.ui.kit.Navigator;
import org.fangkuai.ui.kit.ScreenView;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.theme.Appearance;

/** The practice screen: one well, and beside it the page of the activity that is chosen. */
public final class PracticeController extends Controller {
    private enum Sheet {
        BOARD,
        OPENER,
        FINESSE,
        MISTAKES
    }

    private final Context context;
    private final Navigator navigator;
    private final PracticeViewModel model;
    private final FumenController fumen;
    private final BoardPage free;
    private final OpenerPage opener;
    private final MistakesPage mistakes;
    private final List<PracticePage> activities;
    private final ObjectProperty<Sheet> sheet = new SimpleObjectProperty<>(Sheet.BOARD);

    private final Set<Sheet> shownTo = EnumSet.noneOf(Sheet.class);

    @FXML
    private Parent screen;

    @FXML
    private BoardController boardController;

    @FXML
    private SegmentedButton sheets;

    @FXML
    private Node fumenCard;

    @FXML
    private Pane pages;

    public PracticeController(Context context, Navigator navigator) {
        super(context.texts());
        this.context = context;
        this.navigator = navigator;
        model = new PracticeViewModel(context);
        fumen = new FumenController(context);
        free = new BoardPage(context, model);
        opener = new OpenerPage(context, model);
        mistakes = new MistakesPage(context, model, navigator);
        activities = List.of(free, opener, new FinessePage(context, model), mistakes);
    }

    public ScreenView load(ObservableValue<Appearance> appearance) {
        BoardController board = new BoardController(context, model.state(), appearance, BoardController.Use.STUDIED);
        Controller[] included =
                Stream.concat(Stream.of(board, fumen), activities.stream()).toArray(Controller[]::new);
        Parent root = Views.load("practice.fxml", Parent.class, this, included);
        Runnable enter = () -> {
            turnTo(sheet.get());
            board.focusBoard();
        };
        return new ScreenView(
                root,
                new SimpleObjectProperty<>(Message.of("title.practice")),
                model.state().specProperty(),
                enter,
                () -> model.show(Optional.empty()));
    }

    /** Those that are due, also if one from a review is in view. */
    public void showMistakes() {
        model.show(Optional.empty());
        turnTo(Sheet.MISTAKES);
    }

    public void retry(Mistake mistake) {
        mistakes.lesson.retry(mistake);
        turnTo(Sheet.MISTAKES);
    }

    @FXML
    private void initialize() {
        Pickers.fill(
                sheets,
                List.of(Sheet.values()),
                each -> texts.of("practice.sheet." + Names.of(each)),
                sheet,
                this::turnTo);
        for (Sheet each : Sheet.values()) {
            Views.showWhile(sheet.isEqualTo(each), pages.getChildren().get(each.ordinal()));
        }
        Views.showWhile(sheet.map(shown -> shown == Sheet.BOARD || shown == Sheet.OPENER), fumenCard);
        fumen.onMove(() -> {
            shownTo.clear();
            offerFumen();
            if (screen.getScene() != null && screen.getScene().getFocusOwner() instanceof TextField) {
                boardController.focusBoard();
            }
        });
        boardController.marks().bind(model.marks());
        boardController.onCell((event, cell) ->
                on(Sheet.BOARD, () -> free.easel.accept(event, cell)).run());
        listenToTheBoard(boardController.board());
        Views.returnFocus(screen, boardController::focusBoard);
        screen.addEventHandler(ActionEvent.ACTION, event -> {
            if (event.getTarget() instanceof CheckedField field && !field.isRefused()) {
                boardController.focusBoard();
            }
        });
        ScreenKeys.attach(
                screen,
                Map.ofEntries(
                        ScreenKeys.of("Esc", this::escape),
                        ScreenKeys.of("Shortcut+Z", on(Sheet.BOARD, free::undo)),
                        ScreenKeys.of("Shortcut+Y", on(Sheet.BOARD, free::redo)),
                        ScreenKeys.of("Shortcut+Shift+Z", on(Sheet.BOARD, free::redo)),
                        ScreenKeys.of("Shortcut+C", this::copy),
                        ScreenKeys.of("Shortcut+V", withFumen(fumen::paste)),
                        ScreenKeys.of("Page Up", withFumen(fumen::previous)),
                        ScreenKeys.of("Page Down", withFumen(fumen::next))));
    }

    private void listenToTheBoard(Node board) {
        // A menu takes the keys, and leaves the focus where it is.
        BooleanBinding attended = Bindings.createBooleanBinding(
                () -> board.isFocused() && Window.getWindows().stream().noneMatch(ContextMenu.class::isInstance),
                board.focusedProperty(),
                Window.getWindows());
        attended.subscribe(model::setAttended);
        Runnable letGo = () -> model.setAttended(attended.get());
        board.setOnKeyPressed(event -> {
            if (KeyRouter.reachesTheMenu(event)) {
                letGo.run();
            } else if (!KeyRouter.isChord(event) && model.press(KeyRouter.source(event))) {
                event.consume();
            }
        });
        board.setOnKeyReleased(event -> model.release(KeyRouter.source(event)));
        context.pads().listen(event -> {
            if (event instanceof PadEvent.Changed change) {
                PhysicalKey source = PhysicalKey.gamepad(change.unit(), change.button());
                if (!change.down()) {
                    model.release(source);
                } else if (board.isFocused()) {
                    model.press(source);
                }
            } else {
                letGo.run();
            }
        });
    }

    private void turnTo(Sheet wanted) {
        sheet.set(wanted);
        model.show(Optional.of(activities.get(wanted.ordinal())));
        offerFumen();
    }

    /** Each page gets a fumen once, so that what was played on it stays when the player comes back. */
    private void offerFumen() {
        if (!fumen.fromHere().isEmpty() && shownTo.add(sheet.get())) {
            activities.get(sheet.get().ordinal()).show(fumen.fromHere());
        }
    }

    private void escape() {
        if (screen.getScene().getFocusOwner() instanceof TextField) {
            boardController.focusBoard();
        } else {
            back();
        }
    }

    private Runnable on(Sheet wanted, Runnable effect) {
        return () -> {
            if (sheet.get() == wanted) {
                effect.run();
            }
        };
    }

    private Runnable withFumen(Runnable effect) {
        return () -> {
            if (fumenCard.isVisible()) {
                effect.run();
            }
        };
    }

    @FXML
    private void back() {
        navigator.back();
    }

    /** The free board's queue was typed by the player, and so is no secret. */
    @FXML
    private void copy() {
        EditablePosition editable = free.bench.editable();
        Page page = sheet.get() == Sheet.BOARD
                ? Pages.of(editable.board(), editable.held(), editable.queue())
                : Pages.of(model.state().frameProperty().get().game());
        Fumens.copy(context, () -> List.of(page));
    }
}
