package org.fangkuai.ui.settings;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.QueuedPiece;
import org.fangkuai.settings.LookSettings;
import org.fangkuai.settings.Setting;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.paint.BlockColours;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.paint.PiecePainter;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.theme.Appearance;

/** The accessibility settings, with a preview of how they make the pieces look. */
public final class AccessPage extends SettingsPage {
    private final ObservableValue<Appearance> appearance;

    @FXML
    private CheckBox colourBlind;

    @FXML
    private CheckBox highContrast;

    @FXML
    private CheckBox reducedMotion;

    @FXML
    private HBox samples;

    public AccessPage(Texts texts, SettingsViewModel settings, ObservableValue<Appearance> appearance) {
        super(texts, settings, "access.fxml", "page.access");
        this.appearance = appearance;
    }

    @Override
    List<Setting<?>> shownSettings() {
        return LookSettings.ACCESS;
    }

    @FXML
    private void initialize() {
        bindCheckBox(colourBlind, LookSettings.COLOUR_BLIND);
        bindCheckBox(highContrast, LookSettings.HIGH_CONTRAST);
        bindCheckBox(reducedMotion, LookSettings.REDUCED_MOTION);
        for (Piece piece : Piece.ALL) {
            List<QueuedPiece> alone = List.of(new QueuedPiece(piece.facing(Orientation.NORTH), piece.ordinal()));
            CanvasPane pane = new CanvasPane();
            pane.getChildren().add(new Canvas());
            HBox.setHgrow(pane, Priority.ALWAYS);
            PiecePainter.attach(
                    pane,
                    appearance.map(shown -> new PiecePainter.Picture(alone, 1, 2, false, new BlockColours(shown, 0))));
            samples.getChildren().add(pane);
        }
    }
}
