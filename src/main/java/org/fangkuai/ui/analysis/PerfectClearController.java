package org.fangkuai.ui.analysis;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import org.fangkuai.solver.Solution;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.controls.TileGrid;
import org.fangkuai.ui.paint.Thumbnail;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The card that gives the chance of a perfect clear, and shows its solutions. */
public final class PerfectClearController extends Controller {
    private final PerfectClearViewModel model;
    private final BoardViews boards;

    @FXML
    private Node form;

    @FXML
    private TextField pattern;

    @FXML
    private ComboBox<Integer> height;

    @FXML
    private Button solve;

    @FXML
    private Node impossible;

    @FXML
    private Node dropsOnly;

    @FXML
    private ProgressBar progress;

    @FXML
    private Label chance;

    @FXML
    private Label count;

    @FXML
    private TileGrid solutions;

    PerfectClearController(PerfectClearViewModel model, BoardViews boards) {
        super(boards.texts());
        this.model = model;
        this.boards = boards;
    }

    @FXML
    private void initialize() {
        Pickers.label(height, lines -> texts.of("analysis.lines", lines));
        model.heights.subscribe(all -> {
            height.getItems().setAll(all);
            height.setValue(model.height.get().orElse(null));
        });
        model.height.subscribe(lines -> height.setValue(lines.orElse(null)));
        height.valueProperty()
                .subscribe(lines -> Optional.ofNullable(lines).ifPresent(any -> model.height.set(Optional.of(lines))));
        Views.showWhile(model.heights.map(all -> !all.isEmpty()), form);
        Views.showWhile(model.heights.map(List::isEmpty), impossible);
        Views.showWhile(model.dropsOnly, dropsOnly);
        solve.textProperty()
                .bind(texts.of(model.isSolving().map(busy -> Message.of(busy ? "dialog.cancel" : "analysis.solve"))));
        progress.progressProperty().bind(model.progress);
        Views.showWhile(model.isSolving(), progress);
        Views.showMessage(chance, texts, model.result);
        Views.showMessage(count, texts, model.solutions.map(PerfectClearController::count));
        model.solutions.subscribe(this::list);
    }

    private static Optional<Message> count(List<Solution> found) {
        return Optional.of(found.size())
                .filter(size -> size > 0)
                .map(size -> size > PerfectClearViewModel.MAX_SHOWN
                        ? Message.of("analysis.firstSolutions", PerfectClearViewModel.MAX_SHOWN)
                        : Message.of("analysis.solutions", size));
    }

    private void list(List<Solution> found) {
        solutions.getChildren().clear();
        for (Solution solution :
                found.stream().limit(PerfectClearViewModel.MAX_SHOWN).toList()) {
            Button button = new Button();
            button.getStyleClass().add("solution");
            button.setGraphic(Thumbnail.of(Thumbnail.Picture.of(solution.on(model.greyBoard())), boards.appearance()));
            button.accessibleTextProperty()
                    .bind(texts.of("analysis.solution", solutions.getChildren().size() + 1));
            button.setOnAction(event -> model.toggle(solution));
            solutions.getChildren().add(button);
        }
    }

    @FXML
    private void solve() {
        if (model.isSolving().getValue()) {
            model.cancel();
        } else {
            model.solve(pattern.getText());
        }
    }
}
