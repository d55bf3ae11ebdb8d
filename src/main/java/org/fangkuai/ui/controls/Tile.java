package org.fangkuai.ui.controls;

import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fangkuai.ui.paint.Thumbnail;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A card with a picture, a title and a caption, all of which is one button. */
public final class Tile extends StackPane {
    private static final PseudoClass DONE = PseudoClass.getPseudoClass("done");

    private final Thumbnail thumbnail = new Thumbnail();
    private final Label title = wrapped("tile-title");
    private final Label caption = wrapped("hint");
    private final VBox words = new VBox(title, caption);
    private final Button button = new Button();

    public Tile() {
        this(false);
    }

    /** A wide tile has its picture beside its words, and any other above them. */
    public Tile(@NamedArg("wide") boolean wide) {
        getStyleClass().addAll("tile", wide ? "wide" : "tall");
        words.getStyleClass().add("tile-words");
        HBox.setHgrow(words, Priority.ALWAYS);
        Pane content = wide ? new HBox(thumbnail, words) : new VBox(thumbnail, words);
        content.getStyleClass().add("card");
        Views.showWhile(caption.textProperty().isNotEmpty(), caption);
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        button.accessibleTextProperty().bind(title.textProperty());
        button.accessibleHelpProperty().bind(caption.textProperty());
        getChildren().addAll(content, button);
    }

    public void show(
            ObservableValue<String> name,
            ObservableValue<String> below,
            ObservableValue<Appearance> appearance,
            Runnable action) {
        title.textProperty().bind(name);
        caption.textProperty().bind(below);
        thumbnail.follow(appearance);
        button.setOnAction(event -> action.run());
    }

    public void setPicture(Thumbnail.Picture picture) {
        thumbnail.setPicture(picture);
    }

    /** Puts a node in the place of the picture. */
    public void setGraphic(Node node) {
        thumbnail.getChildren().setAll(node);
    }

    /** Adds a node under the caption. */
    public void add(Node node) {
        words.getChildren().add(node);
    }

    public void setDone(boolean done) {
        pseudoClassStateChanged(DONE, done);
        title.setGraphic(done ? new FontIcon(Feather.CHECK) : null);
    }

    /** The tile's button takes the focus. */
    @Override
    public void requestFocus() {
        button.requestFocus();
    }

    private static Label wrapped(String styleClass) {
        Label label = new Label();
        label.getStyleClass().add(styleClass);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        return label;
    }
}
