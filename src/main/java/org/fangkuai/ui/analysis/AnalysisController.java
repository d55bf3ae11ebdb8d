package org.fangkuai.ui.analysis;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.StudyPages;
import org.fangkuai.input.Shortcut;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.practice.ExercisePane;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.services.FumenClipboard;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;

/** The analysis screen: its toolbar, the board, and the panel with the best moves above a choice of cards. */
public final class AnalysisController extends Controller {
    private enum Sheet {
        BOARD,
        MOVES,
        PERFECT_CLEAR,
        SAVED
    }

    private final AnalysisViewModel model;
    private final SavedViewModel saved;
    private final ExerciseViews views;
    private final Navigator navigator;
    private final FumenClipboard clipboard;
    private final ObjectProperty<Sheet> sheet = new SimpleObjectProperty<>(Sheet.BOARD);

    @FXML
    private Parent screen;

    @FXML
    private ToolBar toolbar;

    @FXML
    private ExercisePane exercise;

    @FXML
    private ComboBox<Optional<String>> rules;

    @FXML
    private Button undo;

    @FXML
    private Button redo;

    @FXML
    private Label problem;

    @FXML
    private SegmentedButton sheets;

    @FXML
    private Pane cards;

    public AnalysisController(
            AnalysisViewModel model,
            SavedViewModel saved,
            ExerciseViews views,
            Navigator navigator,
            FumenClipboard clipboard) {
        super(views.texts());
        this.model = model;
        this.saved = saved;
        this.views = views;
        this.navigator = navigator;
        this.clipboard = clipboard;
    }

    public ScreenView load() {
        SavedController savedCard = new SavedController(saved, views.boards());
        BoardCardController boardCard = new BoardCardController(model, views.keys());
        Views.load(
                "analysis.fxml",
                Parent.class,
                this,
                new BestMovesController(model, views),
                boardCard,
                new MovesController(model, views.keys()),
                new PerfectClearController(model.perfectClears, views.boards()),
                savedCard);
        BoardController board = exercise.show(model, views);
        boardCard.paintOn(board);
        Views.returnFocus(toolbar, board::focusBoard);
        bindKeys(board, savedCard);
        Runnable enter = () -> {
            model.enter();
            board.focusBoard();
        };
        return new ScreenView(
                screen,
                new SimpleObjectProperty<>(Message.of("title.analyse")),
                model.state().specProperty(),
                enter,
                model::leave);
    }

    @FXML
    private void initialize() {
        Pickers.fill(
                rules,
                ExerciseMode.RULE_SETS.stream().map(Optional::of).toList(),
                name -> name.map(known -> texts.of(Formats.value(known)))
                        .orElseGet(() -> texts.of(model.study()
                                .map(study -> study.start().setup().mode().name()))),
                model.ruleSet(),
                name -> name.ifPresent(model::setRuleSet));
        Pickers.fill(
                sheets,
                List.of(Sheet.values()),
                each -> texts.of("analysis.sheet." + Names.of(each)),
                sheet,
                sheet::set);
        for (Sheet each : Sheet.values()) {
            Views.showWhile(sheet.map(each::equals), cards.getChildren().get(each.ordinal()));
        }
        sheet.subscribe((before, now) -> {
            if (now == Sheet.SAVED) {
                saved.reload();
            }
        });
        model.openings().subscribe((before, now) -> {
            if (model.study().getValue().steps().size() > 1) {
                sheet.set(Sheet.MOVES);
            }
        });
        Views.showMessage(problem, texts, model.error);
        views.keys().name(undo, Shortcut.UNDO);
        views.keys().name(redo, Shortcut.REDO);
        undo.disableProperty().bind(model.canUndo.not());
        redo.disableProperty().bind(model.canRedo.not());
    }

    private void bindKeys(BoardController board, SavedController savedCard) {
        screen.addEventHandler(ActionEvent.ACTION, event -> {
            if (event.getTarget() instanceof CheckedField field && !field.isRefused()) {
                board.focusBoard();
            }
        });
        ScreenKeys.onEscape(screen, () -> {
            if (screen.getScene().getFocusOwner() instanceof TextField || model.paint.byKeyboard.get()) {
                model.paint.stop();
                board.focusBoard();
            } else {
                back();
            }
        });
        Runnable togglePainting = () -> {
            sheet.set(Sheet.BOARD);
            model.paint.byKeyboard.set(!model.paint.byKeyboard.get());
        };
        Runnable save = () -> {
            sheet.set(Sheet.SAVED);
            savedCard.saveOrAskForName();
        };
        views.keys()
                .attach(
                        screen,
                        Shortcut.Screen.PRACTICE,
                        Map.ofEntries(
                                ScreenKeys.of(Shortcut.UNDO, this::undo),
                                ScreenKeys.of(Shortcut.REDO, this::redo),
                                ScreenKeys.of(Shortcut.PRACTICE_COPY, this::copyPosition),
                                ScreenKeys.of(Shortcut.PASTE, this::paste),
                                ScreenKeys.of(Shortcut.PREVIOUS_PAGE, model::stepBack),
                                ScreenKeys.of(Shortcut.NEXT_PAGE, model::stepForward),
                                ScreenKeys.of(Shortcut.PAINT, togglePainting),
                                ScreenKeys.of(Shortcut.SAVE_POSITION, save)));
    }

    @FXML
    private void back() {
        navigator.back();
    }

    @FXML
    private void undo() {
        model.undo();
    }

    @FXML
    private void redo() {
        model.redo();
    }

    @FXML
    private void clear() {
        model.clear();
    }

    @FXML
    private void paste() {
        model.paste(clipboard.text());
    }

    @FXML
    private void copyPosition() {
        List<Page> pages = model.positionPages();
        clipboard.copy(() -> pages);
    }

    @FXML
    private void copyLine() {
        Study study = model.study().getValue();
        clipboard.copy(() -> StudyPages.of(study.line()));
    }

    @FXML
    private void drill() {
        navigator.drill(StudyPages.of(model.study().getValue().line()));
    }
}
