package org.fangkuai.ui.modes;

import java.util.OptionalLong;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.history.PersonalBests;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;
import org.jspecify.annotations.Nullable;

/** A row of the mode chooser: the mode's name, the player's best result, and a one-sentence summary. */
final class ModeCell extends ListCell<Mode> {
    private final Texts texts;
    private final ModeViewModel model;
    private final ObservableValue<PersonalBests> bests;

    ModeCell(Texts texts, ModeViewModel model, ObservableValue<PersonalBests> bests) {
        this.texts = texts;
        this.model = model;
        this.bests = bests;
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
    }

    @Override
    protected void updateItem(@Nullable Mode mode, boolean empty) {
        super.updateItem(mode, empty);
        if (empty || mode == null) {
            setGraphic(null);
            return;
        }
        Label name = Views.label(texts.of(mode.name()), "mode-name");
        Label rules = Views.label(texts.of(rules(mode)), "hint");
        rules.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(rules, Priority.ALWAYS);
        HBox heading =
                new HBox(name, rules, Views.label(texts.of(() -> best(mode), bests, model.setup()), "mode-best"));
        heading.getStyleClass().add("mode-heading");
        VBox lines = new VBox(heading, Views.label(texts.of(mode.summary()), "hint"));
        lines.getStyleClass().add("mode-cell");
        setGraphic(lines);
        accessibleTextProperty().bind(name.textProperty());
    }

    private static Message rules(Mode mode) {
        return Modes.rulesLabel(mode)
                .map(name -> Message.of("chooser.rules", name))
                .orElse(Message.NONE);
    }

    private Message best(Mode mode) {
        GameSetup setup = model.setupOf(mode);
        OptionalLong best = bests.getValue().of(setup.category(setup.difficulty()));
        return best.isEmpty()
                ? Message.NONE
                : Message.of("result.best", Formats.stat(setup.spec().ranking().stat(), best));
    }
}
