package org.fangkuai.ui.settings;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.device.PadEvent;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.settings.Setting;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.KeyNames;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.view.Views;

/** The bindings of the keyboard, or of the gamepads. A key is bound by pressing it. */
public final class BindingsPage extends SettingsPage {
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
        return KeyMap.of(device).stream()
                .flatMap(map -> map.settings().stream())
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

    private void pressed(KeyEvent event) {
        boolean repeat = !down.add(event.getCode());
        boolean waiting = model.waiting().getValue().isPresent();
        if (event.getCode() != KeyCode.TAB && (waiting || repeat)) {
            event.consume();
            if (!repeat) {
                model.offerKey(event.getCode().name(), KeyNames.refusal(event.getCode()));
            }
        }
    }
}
