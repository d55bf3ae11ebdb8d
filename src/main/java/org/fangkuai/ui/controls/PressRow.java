package org.fangkuai.ui.controls;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.StringBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.fangkuai.coach.FinesseText;
import org.fangkuai.coach.KeySequence;
import org.fangkuai.rules.Button;
import org.fangkuai.stats.Finesse;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the presses that make a placement as a row of key caps. */
public final class PressRow extends HBox {
    public PressRow() {
        getStyleClass().add("caps");
    }

    public void show(Texts texts, ObservableValue<Optional<List<Finesse.Press>>> shown) {
        describe(texts.of(() -> shown.getValue().map(FinesseText::inWords).orElse(Message.NONE), shown));
        shown.subscribe(presses -> {
            getChildren().clear();
            presses.ifPresent(some -> {
                some.forEach(press -> addCap(icon(press)));
                addCap(icon(Button.DROP));
            });
        });
    }

    public void showKeys(Texts texts, ObservableValue<Optional<KeySequence>> shown) {
        describe(texts.of(() -> shown.getValue().map(KeySequence::inWords).orElse(Message.NONE), shown));
        shown.subscribe(keys -> {
            getChildren().clear();
            keys.ifPresent(some -> some.buttons().forEach(button -> addCap(icon(button))));
        });
    }

    private void describe(StringBinding words) {
        accessibleTextProperty().bind(words);
        Views.explain(this, words);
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
            default -> icon(press.button());
        };
    }

    private static Ikon icon(Button button) {
        return switch (button) {
            case DOWN -> Feather.ARROW_DOWN;
            case DROP -> Feather.CHEVRONS_DOWN;
            case HOLD -> Feather.ARCHIVE;
            case LEFT -> Feather.ARROW_LEFT;
            case RIGHT -> Feather.ARROW_RIGHT;
            case CW -> Feather.ROTATE_CW;
            case CCW -> Feather.ROTATE_CCW;
            case HALF -> Feather.REFRESH_CW;
        };
    }
}
