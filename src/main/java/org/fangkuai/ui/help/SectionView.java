package org.fangkuai.ui.help;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.mode.HelpSection;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Paragraph;
import org.fangkuai.ui.controls.TileGrid;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.modes.IllustrationView;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Views;

/** One section of the help: its heading, a card for each example, and its note. */
final class SectionView extends VBox {
    private static final int MAX_COLUMNS = 5;

    SectionView(HelpSection section, Texts texts, ObservableValue<Appearance> appearance) {
        setId(section.id());
        getStyleClass().addAll("prose", "help-section");
        TileGrid examples = new TileGrid();
        examples.setMaxColumns(Math.min(MAX_COLUMNS, section.examples().size()));
        for (HelpSection.Example example : section.examples()) {
            Node picture = new IllustrationView(example.picture(), appearance);
            examples.getChildren()
                    .add(
                            example.amount().isPresent()
                                    ? clear(example, picture, texts)
                                    : explanation(example, picture, texts));
        }
        getChildren().addAll(Views.label(texts.of(section.heading()), "heading"), examples);
        if (!section.note().equals(Message.NONE)) {
            getChildren().add(Paragraph.of(texts.of(section.note())));
        }
    }

    private static Node clear(HelpSection.Example example, Node picture, Texts texts) {
        VBox card = new VBox(
                picture,
                Views.label(Formats.count(example.amount().orElseThrow()), "number", "points"),
                Paragraph.of(texts.of(example.title()), "hint"));
        card.getStyleClass().add("example-clear");
        return card;
    }

    private static Node explanation(HelpSection.Example example, Node picture, Texts texts) {
        VBox words = new VBox(
                Paragraph.of(texts.of(example.title()), "tile-title"), Paragraph.of(texts.of(example.text()), "hint"));
        words.getStyleClass().add("tile-words");
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox card = new HBox(picture, words);
        card.getStyleClass().add("example");
        return card;
    }
}
