package org.fangkuai.ui.settings;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.fangkuai.input.Bindable;
import org.fangkuai.input.Device;
import org.fangkuai.input.Shortcut;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.KeyNames;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The row for one action or shortcut. Each bound key is a button that removes the key, and one more button adds a key. */
final class BindingRow extends HBox {
    private static final PseudoClass WAITING = PseudoClass.getPseudoClass("waiting");

    private final Texts texts;
    private final BindingsViewModel model;
    private final Device device;
    private final Bindable action;
    private final Button add = new Button("", new FontIcon(Feather.PLUS));

    <B extends Enum<B> & Bindable> BindingRow(Texts texts, BindingsViewModel model, Device device, B action) {
        this.texts = texts;
        this.model = model;
        this.device = device;
        this.action = action;
        setId(Names.of(device) + "-" + Names.of(action));
        getStyleClass().add("binding-row");

        add.getStyleClass().add("add");
        add.accessibleTextProperty().bind(texts.of("binding.add", action.label()));
        add.setTooltip(Views.tooltip(add.accessibleTextProperty()));
        add.setOnAction(event -> model.await(action));
        add.focusedProperty().subscribe((before, focused) -> model.cancel());
        model.waiting().subscribe(waiting -> add.pseudoClassStateChanged(WAITING, waiting.equals(Optional.of(action))));

        FlowPane keys = new FlowPane(add);
        keys.getStyleClass().add("caps");
        setHgrow(keys, Priority.ALWAYS);
        model.keysOf(action).subscribe(names -> {
            keys.getChildren().retainAll(add);
            keys.getChildren().addAll(0, names.stream().map(this::chip).toList());
        });
        getChildren().addAll(Views.label(texts.of(action.label()), "name"), keys);
        Views.showWhile(model.lists(action), this);
    }

    private Button chip(String key) {
        Message name = action instanceof Shortcut ? KeyNames.chord(key) : KeyNames.label(device, key);
        Button chip = new Button("", new FontIcon(Feather.X));
        chip.getStyleClass().add("chip");
        chip.textProperty().bind(texts.of(name));
        chip.accessibleTextProperty().bind(texts.of("binding.remove", name, action.label()));
        chip.setOnAction(event -> {
            add.requestFocus();
            model.remove(action, key);
        });
        return chip;
    }
}
