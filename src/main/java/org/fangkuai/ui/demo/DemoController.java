package org.fangkuai.ui.demo;

import java.util.Map;
import java.util.OptionalLong;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ToolBar;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.session.DemoSession;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.IconButton;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.game.BoardController;
import org.fangkuai.ui.game.WatchViewModel;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Navigator;
import org.fangkuai.ui.kit.ScreenView;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.theme.Appearance;

/** "Watch the bot": it plays the chosen mode on the game's own board. Its games are kept only if they are saved. */
public final class DemoController extends Controller {
    private final Context context;
    private final Navigator navigator;
    private final ObservableValue<GameSetup> chosen;
    private final DemoSession demo;
    private final WatchViewModel model;

    @FXML
    private Parent screen;

    @FXML
    private BoardController boardController;

    @FXML
    private ToolBar toolbar;

    @FXML
    private IconButton play;

    @FXML
    private ComboBox<Double> speed;

    @FXML
    private ComboBox<Mode> demoModes;

    public DemoController(Context context, Navigator navigator, ObservableValue<GameSetup> chosen) {
        super(context.texts());
        this.context = context;
        this.navigator = navigator;
        this.chosen = chosen;
        demo = new DemoSession(context.botFactory(), context.host().seeds(), chosen.getValue());
        model = new WatchViewModel(context, demo);
    }

    public ScreenView load(ObservableValue<Appearance> appearance) {
        BoardController board = new BoardController(context, model.state(), appearance, BoardController.Use.DEMO);
        Parent root = Views.load("demo.fxml", Parent.class, this, board);
        ObservableValue<Message> caption =
                model.state().setupProperty().map(setup -> Formats.name(setup.category(setup.difficulty())));
        return new ScreenView(
                root,
                new SimpleObjectProperty<>(Message.of("title.demo")),
                caption,
                model.state().specProperty(),
                board::focusBoard,
                model::pause);
    }

    public void begin() {
        begin(chosen.getValue());
    }

    @FXML
    private void initialize() {
        model.attach(texts, play, speed);
        model.attachKeys(screen, this::back, Map.of());
        Pickers.fill(
                demoModes,
                Modes.ALL,
                mode -> texts.of(mode.name()),
                model.state().setupProperty().map(GameSetup::mode),
                mode -> begin(GameSettings.setup(context.settings().current().get(), mode, OptionalLong.empty())));
        Views.returnFocus(toolbar, boardController::focusBoard);
    }

    private void begin(GameSetup setup) {
        demo.load(setup);
        model.play();
    }

    @FXML
    private void back() {
        navigator.back();
    }

    @FXML
    private void restart() {
        begin(model.state().setupProperty().get());
    }

    @FXML
    private void saveAs() {
        model.pause();
        navigator.saveAs(demo.replay());
    }
}
