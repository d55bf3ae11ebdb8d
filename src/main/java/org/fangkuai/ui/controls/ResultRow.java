package org.fangkuai.ui.controls;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fangkuai.text.Names;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A row of a {@link RowList}: a badge, a title over a note, and figures. The texts wrap to make room for the figures. */
public final class ResultRow extends HBox {

    /** How the badge is coloured. */
    public enum Tone {
        PLAIN,
        FIRST,
        PODIUM,
        GOOD,
        BAD
    }

    public ResultRow(Label badge, Tone tone, String title, String note) {
        getStyleClass().addAll("card", "result-row", Names.of(tone));
        badge.getStyleClass().add("badge");
        VBox words = new VBox(wrapping(title, "row-title"));
        if (!note.isEmpty()) {
            words.getChildren().add(wrapping(note, "hint"));
        }
        words.getStyleClass().add("wording");
        setHgrow(words, Priority.ALWAYS);
        getChildren().addAll(badge, words);
        setAccessibleText(String.join(", ", badge.getText(), title, note));
    }

    public static Label badge(int number) {
        return new Label(Integer.toString(number));
    }

    public static Label badge(Feather icon) {
        return new Label("", new FontIcon(icon));
    }

    /** Adds a small figure. A wide one reserves the room of a score, so that the figures of all rows line up. */
    public void addFigure(String name, String value, boolean wide) {
        add(name, value, wide ? "wide" : "narrow");
    }

    /** Adds the large figure that ends the row. */
    public void addResult(String name, String value) {
        add(name, value, "main");
    }

    private void add(String name, String value, String styleClass) {
        VBox figure = new VBox(Views.label(name, "hint"), Views.label(value, "number"));
        figure.getStyleClass().addAll("row-figure", styleClass);
        figure.setMinWidth(USE_PREF_SIZE);
        // The strut's width comes from the style sheet, and lets a longer value widen the figure.
        Region strut = new Region();
        strut.getStyleClass().add("strut");
        figure.getChildren().add(strut);
        getChildren().add(figure);
        setAccessibleText(getAccessibleText() + ", " + name + " " + value);
    }

    private static Label wrapping(String text, String styleClass) {
        Label label = Views.label(text, styleClass);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        return label;
    }
}
