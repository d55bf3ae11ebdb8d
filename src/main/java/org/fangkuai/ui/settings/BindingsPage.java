package org.fangkuai.ui.settings;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.geometry.Insets;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.device.PadEvent;
import org.fangkuai.input.Action;
import org.fangkuai.input.Chord;
import org.fangkuai.input.Device;
import org.fangkuai.input.Shortcut;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.settings.Setting;
import org.fangkuai.settings.ShortcutMap;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.input.KeyEvents;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.view.Views;

/** The bindings of the keyboard, or of the gamepads. A key is bound by pressing it. */
public final class BindingsPage extends SettingsPage {
    private static final double SECTION_GAP = 12;

    private final GamepadModel pads;
    private final Device device;
    private final BindingsViewModel model;

    /** The keys that are held down. Their key repeat must neither be bound nor press a button again. */
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

    @FXML
    private Region page;

    @FXML
    private Label padStatus;

    @FXML
    private SegmentedButton scope;

    @FXML
    private CheckBox ownKeys;

    @FXML
    private VBox rows;

    @FXML
    private Label message;

    public BindingsPage(Texts texts, SettingsViewModel settings, Device device, GamepadModel pads) {
        super(texts, settings, "bindings.fxml", "page." + Names.of(device));
        this.pads = pads;
        this.device = device;
        this.model = new BindingsViewModel(settings, device);
    }

    @Override
    List<Setting<?>> shownSettings() {
        return Stream.concat(
                        KeyMap.of(device).stream().flatMap(map -> map.settings().stream()),
                        ShortcutMap.ALL.stream().filter(shortcut -> device == Device.KEYBOARD))
                .toList();
    }

    @FXML
    private void initialize() {

        padStatus.textProperty().bind(texts.of(pads.status()));
        Views.showWhile(new SimpleBooleanProperty(device == Device.GAMEPAD), padStatus);
        Pickers.fill(
                scope,
                KeyMap.of(device).stream().map(KeyMap::scope).toList(),
                each -> texts.of("scope." + Names.of(each)),
                model.scope(),
                model.scope()::set);
        BooleanBinding console = model.scope().isEqualTo(KeyMap.Scope.CONSOLE);
        bindCheckBox(ownKeys, KeyMap.separateForConsole(device));
        Views.showWhile(console, ownKeys);
        rows.disableProperty().bind(console.and(ownKeys.selectedProperty().not()));
        Action.ALL.forEach(action -> rows.getChildren().add(new BindingRow(texts, model, device, action)));
        if (device == Device.KEYBOARD) {
            Stream.of(Shortcut.Screen.values()).forEach(this::addShortcuts);
        }
        Views.showMessage(message, texts, model.message());

        page.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        page.addEventFilter(KeyEvent.KEY_RELEASED, event -> down.remove(event.getCode()));
        page.focusWithinProperty().subscribe(within -> down.clear());
        pads.listen(event -> {
            if (event instanceof PadEvent.Changed change && change.down()) {
                model.offer(change.button());
            }
        });
    }

    private void addShortcuts(Shortcut.Screen screen) {
        Label heading = Views.label(texts.of(screen.label()), "heading");
        VBox.setMargin(heading, new Insets(SECTION_GAP, 0, 0, 0));
        Views.showWhile(model.scope().isEqualTo(KeyMap.Scope.GENERAL), heading);
        rows.getChildren().add(heading);
        screen.shortcuts().forEach(shortcut -> rows.getChildren().add(new BindingRow(texts, model, device, shortcut)));
    }

    private void pressed(KeyEvent event) {
        boolean repeat = !down.add(event.getCode());
        boolean waiting = model.waiting().getValue().isPresent();
        if (event.getCode() != KeyCode.TAB && (waiting || repeat)) {
            event.consume();
            if (!repeat) {
                model.offerKey(new Chord(event.isShortcutDown(), event.isShiftDown(), KeyEvents.nameOf(event)));
            }
        }
    }
}
