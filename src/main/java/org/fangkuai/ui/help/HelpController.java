package org.fangkuai.ui.help;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.stage.Window;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.mode.Control;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeHelp;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.text.Message;
import org.fangkuai.text.Version;
import org.fangkuai.ui.controls.Paragraph;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.i18n.KeyNames;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.modes.IllustrationView;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The help dialog. It explains the mode on the board with pictures and the player's keys, and has pages on playing online and about the program. */
public final class HelpController extends Controller {

    /** The pages, in the order of their tabs. */
    public enum Page {
        GAME,
        ONLINE,
        ABOUT
    }

    /** A game to explain, with the mode and the sentence that head its page. */
    public record Topic(GameSetup setup, Mode mode, Message sentence) {
        public static Topic of(GameSetup setup) {
            return new Topic(setup, setup.mode(), setup.mode().help());
        }
    }

    private final SettingsViewModel settings;
    private final GamepadModel pads;
    private final ObservableValue<Appearance> appearance;

    @FXML
    private TabPane pages;

    @FXML
    private ScrollPane page;

    @FXML
    private Label mode;

    @FXML
    private Label sentence;

    @FXML
    private Pane keys;

    @FXML
    private Pane sections;

    @FXML
    private Pane picture;

    @FXML
    private Label levels;

    @FXML
    private Label version;

    public HelpController(
            Texts texts, SettingsViewModel settings, GamepadModel pads, ObservableValue<Appearance> appearance) {
        super(texts);
        this.settings = settings;
        this.pads = pads;
        this.appearance = appearance;
    }

    public Dialog<ButtonType> createDialog(Window owner) {
        return Popups.create(owner, Views.load("help.fxml", DialogPane.class, this), texts, "help.title");
    }

    /** Fills the pages for a game, and selects one of them. */
    public void show(Topic topic, Page selected) {
        GameSetup setup = topic.setup();
        ModeSpec spec = setup.spec();

        mode.textProperty().bind(texts.of(topic.mode().name()));
        sentence.textProperty().bind(texts.of(topic.sentence()));
        picture.getChildren().setAll(new IllustrationView(topic.mode().picture(), appearance));
        levels.textProperty().bind(texts.of(spec.help().levels()));
        fillKeys(setup);
        sections.getChildren()
                .setAll(ModeHelp.of(setup).stream()
                        .map(section -> new SectionView(section, texts, appearance))
                        .toList());
        page.setVvalue(0);
        pages.getSelectionModel().select(selected.ordinal());
    }

    @FXML
    private void initialize() {
        version.textProperty().bind(texts.of("about.version", Version.current()));
    }

    private void fillKeys(GameSetup setup) {
        ModeSpec spec = setup.spec();
        keys.getChildren().clear();
        for (Action action : Action.ALL) {
            FlowPane caps = new FlowPane();
            caps.getStyleClass().add("caps");
            for (Device device : pads.hasPads() ? List.of(Device.values()) : List.of(Device.KEYBOARD)) {
                KeyMap.inEffect(settings.current().get(), device, setup)
                        .keysOf(action)
                        .forEach(key -> caps.getChildren().add(KeyNames.cap(texts, device, key)));
            }
            if (applies(action, spec) && !caps.getChildren().isEmpty()) {
                Label name = Paragraph.of(texts.of(action.label()), "caption");
                HBox row = new HBox(name, caps);
                row.getStyleClass().add("key-row");
                keys.getChildren().add(row);
            }
        }
    }

    private static boolean applies(Action action, ModeSpec spec) {
        if (action.choosesTarget()) {
            return spec.seats().isInRoom() && spec.seats().hasGarbage();
        }
        if (spec.seats().isInRoom() && action.button().isEmpty()) {
            return false;
        }
        return action == Action.UNDO ? spec.has(Control.UNDO) : action.appliesUnder(spec.rules());
    }
}
