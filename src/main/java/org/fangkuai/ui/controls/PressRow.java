package org.fangkuai.ui.controls;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.StringBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.fangkuai.coach.FinesseText;
import org.fangkuai.stats.Finesse;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the shortest key sequence for a placement as a row of key caps. */
public final class PressRow extends HBox {
    public PressRow() {
        getStyleClass().add("caps");
    }

    public void show(Texts texts, ObservableValue<Optional<List<Finesse.Press>>> shown) {
        StringBinding words =
                texts.of(() -> shown.getValue().map(FinesseText::inWords).orElse(Message.NONE), shown);
        accessibleTextProperty().bind(words);
        Views.explain(this, words);
        shown.subscribe(presses -> {
            getChildren().clear();
            presses.ifPresent(some -> {
                some.forEach(press -> addCap(icon(press)));
                addCap(Feather.CHEVRONS_DOWN);
            });
        });
    }

    private void addCap(Ikon icon) {
        Label cap = new Label("", new FontIcon(icon));
        cap.getStyleClass().addAll("cap", "press");
        cap.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        getChildren().add(cap);
    }

    private static Ikon icon(Finesse.Press press) {
        return switch (press) {
            case LEFT_WALL -> Feather.SKIP_BACK;
            case RIGHT_WALL -> Feather.SKIP_FORWARD;
            case LEFT -> Feather.ARROW_LEFT;
            case RIGHT -> Feather.ARROW_RIGHT;
            case CW -> Feather.ROTATE_CW;
            case CCW -> Feather.ROTATE_CCW;
            case HALF -> Feather.REFRESH_CW;
        };
    }
}
