package org.fangkuai.ui.analysis;

import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.progress.SavedStudy;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.IconButton;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.controls.Tile;
import org.fangkuai.ui.paint.Thumbnail;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The card that names and saves the study, and lists those that were saved. */
public final class SavedController extends Controller {
    private final SavedViewModel model;
    private final BoardViews boards;

    @FXML
    private TextField name;

    @FXML
    private Node none;

    @FXML
    private VBox positions;

    SavedController(SavedViewModel model, BoardViews boards) {
        super(boards.texts());
        this.model = model;
        this.boards = boards;
    }

    void saveOrAskForName() {
        if (name.getText().isBlank()) {
            name.requestFocus();
        } else {
            save();
        }
    }

    @FXML
    private void initialize() {
        name.textProperty().bindBidirectional(model.name);
        Views.showWhile(model.all.map(List::isEmpty), none);
        model.all.subscribe(all ->
                positions.getChildren().setAll(all.stream().map(this::row).toList()));
    }

    private Node row(SavedStudy saved) {
        Tile tile = new Tile(/* wide= */ true);
        tile.show(
                new SimpleStringProperty(saved.name()),
                texts.of("analysis.steps", saved.study().steps().size() - 1),
                boards.appearance(),
                () -> model.open(saved));
        tile.setPicture(Thumbnail.Picture.of(saved.study().step().position().board()));
        HBox.setHgrow(tile, Priority.ALWAYS);
        IconButton delete = new IconButton();
        delete.setId("deletePosition");
        delete.setIcon("fth-trash-2");
        delete.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        delete.textProperty().bind(texts.of("records.delete"));
        delete.setOnAction(event -> Popups.confirm(
                positions.getScene().getWindow(),
                texts,
                Message.of("analysis.confirmDelete", Message.excerpt(saved.name())),
                "records.delete",
                () -> model.delete(saved)));
        HBox row = new HBox(tile, delete);
        row.getStyleClass().add("buttons");
        return row;
    }

    @FXML
    private void save() {
        model.save(texts.say(Message.of("analysis.unnamed", model.all.get().size() + 1)));
    }
}
