package org.fangkuai.ui.help;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.session.ViewState;
import org.fangkuai.text.Version;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.KeyNames;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/**
 * The help dialog. It explains the chosen mode with the player's key bindings and the points of its rules, and has an
 * About page.
 */
public final class HelpController extends Controller {

    private final GameViewModel game;
    private final GamepadModel pads;

    @FXML
    private TabPane pages;

    @FXML
    private Tab howToPlay;

    @FXML
    private Tab about;

    @FXML
    private Label mode;

    @FXML
    private Label sentence;

    @FXML
    private GridPane keys;

    @FXML
    private GridPane points;

    @FXML
    private Label scoring;

    @FXML
    private Label levels;

    @FXML
    private Label version;

    public HelpController(Texts texts, GameViewModel game, GamepadModel pads) {
        super(texts);
        this.game = game;
        this.pads = pads;
    }

    public Dialog<ButtonType> createDialog(Window owner) {
        return Popups.create(owner, Views.load("help.fxml", DialogPane.class, this), texts, "help.title");
    }

    /** Fills the pages for the current game, and selects one of them. */
    public void showPage(boolean aboutPage) {
        ViewState view = game.state().viewProperty().get();
        ModeSpec spec = view.spec();

        mode.textProperty().bind(texts.of(view.setup().mode().name()));
        sentence.textProperty().bind(texts.of(view.setup().mode().help()));
        scoring.textProperty().bind(texts.of(spec.help().scoring()));
        levels.textProperty().bind(texts.of(spec.help().levels()));
        fillKeys(spec.rules());
        fillPoints(spec.help().points());
        pages.getSelectionModel().select(aboutPage ? about : howToPlay);
    }

    @FXML
    private void initialize() {
        version.textProperty().bind(texts.of("about.version", Version.current()));
    }

    private void fillKeys(RuleSet rules) {
        keys.getChildren().clear();
        for (Action action : Action.ALL) {
            FlowPane caps = new FlowPane();
            caps.getStyleClass().add("caps");
            for (Device device : pads.hasPads() ? List.of(Device.values()) : List.of(Device.KEYBOARD)) {
                game.bindings(device)
                        .getValue()
                        .keysOf(action)
                        .forEach(key -> caps.getChildren().add(KeyNames.cap(texts, device, key)));
            }
            if (action.appliesUnder(rules) && !caps.getChildren().isEmpty()) {
                keys.addRow(keys.getChildren().size() / 2, Views.label(texts.of(action.label()), "caption"), caps);
            }
        }
    }

    private void fillPoints(List<Long> byLines) {
        points.getChildren().clear();
        for (int lines = 1; lines <= byLines.size(); lines++) {
            points.addColumn(
                    lines - 1,
                    Views.label(texts.of("help.rows", lines), "hint"),
                    Views.label(Formats.count(byLines.get(lines - 1)), "number", "points"));
        }
    }
}
