package org.fangkuai.ui.online;

import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.Changes;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows a {@link Plate}. Its texts shrink to the board's width. Under a small board, a long name has two lines. */
final class PlateView extends VBox {
    private static final int LONG_NAME = 18;
    private static final PseudoClass TWO_LINES = PseudoClass.getPseudoClass("two-lines");

    private PlateView() {
        getStyleClass().add("seat-plate");
    }

    /** A large board's plate has one line, so that the board never moves, and two boards side by side are equally large. */
    static PlateView inOneLine(ObservableValue<Plate> plate, Texts texts) {
        PlateView view = new PlateView();
        view.getStyleClass().add("name-plate");
        HBox line = new HBox(
                name(texts.of(Changes.of(plate.map(Plate::name)))),
                part(plate.map(Plate::note), texts, "hint"),
                part(plate.map(Plate::wins), texts, "wins"));
        line.getStyleClass().add("name-line");
        view.getChildren().add(line);
        return view;
    }

    static PlateView stacked(ObservableValue<Plate> plate, Texts texts) {
        PlateView view = new PlateView();
        ObservableValue<String> name =
                texts.of(Changes.of(plate.map(Plate::name))).map(PlateView::broken);
        name.subscribe(shown -> view.pseudoClassStateChanged(TWO_LINES, shown.contains("\n")));
        FontIcon aim = new FontIcon(Feather.CROSSHAIR);
        Views.showWhile(plate.map(now -> now.marks().contains(Plate.Mark.CHOSEN)), aim);
        HBox line = new HBox(aim, name(name), part(plate.map(Plate::wins), texts, "wins"));
        line.getStyleClass().add("seat-line");
        view.getChildren()
                .addAll(
                        line,
                        part(plate.map(Plate::progress), texts, "progress"),
                        part(plate.map(Plate::note), texts, "hint"));
        return view;
    }

    /** The name gives way to the other texts of its line. */
    private static Node name(ObservableValue<String> text) {
        FitBox box = FitBox.of(Views.label(text, "player-name"));
        box.setPrefWidth(0);
        HBox.setHgrow(box, Priority.ALWAYS);
        return box;
    }

    private static Node part(ObservableValue<Message> text, Texts texts, String styleClass) {
        ObservableValue<Message> latest = Changes.of(text);
        FitBox box = FitBox.of(Views.label(texts.of(latest), styleClass));
        Views.showWhile(latest.map(now -> !now.equals(Message.NONE)), box);
        return box;
    }

    /** Breaks a long name in the middle, or after a space or a hyphen near it. */
    private static String broken(String name) {
        int length = name.codePointCount(0, name.length());
        if (length < LONG_NAME) {
            return name;
        }
        int middle = name.offsetByCodePoints(0, length / 2);
        int place = IntStream.range(name.length() / 3, 2 * name.length() / 3)
                .filter(index -> " -_".indexOf(name.charAt(index - 1)) >= 0)
                .findFirst()
                .orElse(middle);
        return name.substring(0, place).strip() + "\n" + name.substring(place);
    }
}
