package org.fangkuai.ui.settings;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.settings.HandlingSettings;
import org.fangkuai.settings.Setting;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.board.Pictures;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.input.InputBinder;
import org.fangkuai.ui.paint.BoardPainter;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Views;

/** The handling settings, beside a small board for trying them out. */
public final class HandlingPage extends SettingsPage {
    private final HandlingTestViewModel testBoard;
    private final GamepadModel pads;
    private final ObservableValue<Appearance> appearance;
    private final ObjectProperty<Optional<Message>> error = new SimpleObjectProperty<>(Optional.empty());

    @FXML
    private TimeEditor das;

    @FXML
    private TimeEditor arr;

    @FXML
    private ComboBox<Integer> softDrop;

    @FXML
    private CheckBox softDropCarries;

    @FXML
    private SegmentedButton opposite;

    @FXML
    private TimeEditor dropGuard;

    @FXML
    private SegmentedButton kicks;

    @FXML
    private TimeEditor dasCut;

    @FXML
    private CheckBox initialActions;

    @FXML
    private Label message;

    @FXML
    private Region form;

    @FXML
    private Region tryOut;

    @FXML
    private CanvasPane tryOutPane;

    @FXML
    private Label invitation;

    public HandlingPage(
            Texts texts,
            SettingsViewModel settings,
            ObservableValue<Appearance> appearance,
            HandlingTestViewModel testBoard,
            GamepadModel pads) {
        super(texts, settings, "handling.fxml", "page.handling");
        this.testBoard = testBoard;
        this.pads = pads;
        this.appearance = appearance;
    }

    @Override
    List<Setting<?>> shownSettings() {
        return HandlingSettings.ALL;
    }

    @FXML
    private void initialize() {
        das.edit(texts, settings, HandlingSettings.DAS, HandlingSettings.MAX_DAS, error::set);
        arr.edit(texts, settings, HandlingSettings.ARR, HandlingSettings.MAX_ARR, error::set);
        dropGuard.edit(texts, settings, HandlingSettings.DROP_GUARD, HandlingSettings.MAX_PAUSE, error::set);
        dasCut.edit(texts, settings, HandlingSettings.DAS_CUT, HandlingSettings.MAX_PAUSE, error::set);
        bindCheckBox(softDropCarries, HandlingSettings.SOFT_DROP_CARRIES);
        bindCheckBox(initialActions, HandlingSettings.INITIAL_ACTIONS);
        pick(
                opposite,
                HandlingSettings.OPPOSITE,
                List.of(Handling.Opposite.values()),
                each -> Message.of("value." + Names.of(each)));
        pick(
                kicks,
                HandlingSettings.KICKS,
                KickStyle.ALL,
                each -> Message.verbatim(each.id().toUpperCase(Locale.ROOT)));
        Pickers.fill(
                softDrop,
                IntStream.concat(
                                IntStream.rangeClosed(
                                        HandlingSettings.SLOWEST_SOFT_DROP, HandlingSettings.FASTEST_SOFT_DROP),
                                IntStream.of(Handling.INSTANT))
                        .boxed()
                        .toList(),
                factor -> factor == Handling.INSTANT ? texts.of("value.instant") : texts.of("value.times", factor),
                settings.property(HandlingSettings.SOFT_DROP),
                factor -> settings.set(HandlingSettings.SOFT_DROP, factor));
        Views.showMessage(message, texts, error);
        settings.current().subscribe(changed -> error.set(Optional.empty()));

        new InputBinder(testBoard).attach(tryOut, pads);
        tryOut.focusedProperty().subscribe(testBoard::setActive);
        tryOut.setOnMousePressed(event -> {
            event.consume();
            tryOut.requestFocus();
        });
        BoardPainter.attach(
                tryOutPane,
                new Pictures(testBoard.state().viewProperty(), appearance)
                        .board(new SimpleObjectProperty<>(List.of())));
        invitation.visibleProperty().bind(tryOut.focusedProperty().not());
        // After a change by mouse, focus the test board, so that the arrow keys play instead of editing the setting.
        form.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            Node focused = form.getScene().getFocusOwner();
            if (focused instanceof Slider || focused instanceof ButtonBase) {
                Platform.runLater(tryOut::requestFocus);
            }
        });
    }
}
