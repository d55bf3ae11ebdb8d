package org.fangkuai.ui.modes;

import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fangkuai.mode.Mode;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Paragraph;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Views;

/** A mode's tile in the chooser: its picture, its name, the player's best, and one sentence. */
final class ModeTile extends StackPane {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final Mode mode;
    private final Button button = new Button();

    ModeTile(
            Mode mode,
            Texts texts,
            ObservableValue<Message> best,
            ObservableValue<Appearance> appearance,
            Runnable action) {
        this.mode = mode;
        setId("mode-" + mode.id());
        getStyleClass().addAll("tile", "mode-tile");
        Label name = Paragraph.of(texts.of(mode.name()), "tile-title");
        Label record = Paragraph.of(texts.of(best), "mode-best");
        Views.showWhile(record.textProperty().isNotEmpty(), record);
        Label sentence = Paragraph.of(texts.of(mode.summary()), "hint");
        VBox words = new VBox(name, record);
        words.getStyleClass().add("tile-words");
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox top = new HBox(new IllustrationView(mode.picture(), appearance), words);
        top.getStyleClass().add("mode-top");
        VBox card = new VBox(top, sentence);
        card.getStyleClass().add("card");

        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        button.accessibleTextProperty().bind(name.textProperty());
        button.accessibleHelpProperty().bind(sentence.textProperty());
        button.setOnAction(event -> action.run());
        getChildren().addAll(card, button);
    }

    Mode mode() {
        return mode;
    }

    /** Tab stops only at the chosen tile, and so leads straight on to its options. */
    void setChosen(boolean chosen) {
        pseudoClassStateChanged(CHOSEN, chosen);
        button.setFocusTraversable(chosen);
    }

    @Override
    public void requestFocus() {
        button.requestFocus();
    }
}
