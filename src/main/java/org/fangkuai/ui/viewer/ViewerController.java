package org.fangkuai.ui.viewer;

import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToolBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javax.sound.sampled.Control;
import org.fangkuai.input.Device;
import org.fangkuai.mode.Figure;
import org.fangkuai.mode.Setup;
import org.fangkuai.play.Playback;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Summary;
import org.fangkuai.replay.Timeline;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.ui.game.BoardController;
import org.fangkuai.ui.game.GameState;
import org.fangkuai.ui.game.KeyHints;
import org.fangkuai.ui.game.KeyRouter;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Formats;
import org.fangkuai.ui.kit.IconButton;
import org.fangkuai.ui.kit.Navigator;
import org.fangkuai.ui.kit.Pickers;
import org.fangkuai.ui.kit.ScreenView;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.theme.Appearance;
import org.kordamp.ikonli.feather.Feather;

/** The viewer: the game's own board under a toolbar that plays, steps and seeks. */
public final class ViewerController extends Controller {
    private final Context context;
    private final Navigator navigator;
    private final ViewerModel model;

    @FXML
    private Parent screen;

    @FXML
    private BoardController boardController;

    @FXML
    private ToolBar toolbar;

    @FXML
    private IconButton play;

    @FXML
    private Slider seekBar;

    @FXML
    private Label position;

    @FXML
    private ComboBox<Double> speed;

    @FXML
    private ButtonBase takeOver;

    /** The seek bar is being moved by the replay, and not by the player. */
    private boolean following;

    public ViewerController(Context context, Navigator navigator, Timeline first) {
        super(context.texts());
        this.context = context;
        this.navigator = navigator;
        this.model = new ViewerModel(context, first);
    }

    public ScreenView load(ObservableValue<Appearance> appearance) {
        GameState state = model.state();
        BoardController board = new BoardController(
                texts, state, appearance, state.bindings(context.settings(), Device.KEYBOARD), KeyHints.Use.REPLAY);
        Parent root = Views.load("viewer.fxml", Parent.class, this, board);
        return new ScreenView(
                root,
                new SimpleObjectProperty<>(Message.of("title.replay")),
                model.replay().flatMap(replay -> texts.language().map(language -> caption(replay, language))),
                state.planProperty(),
                board::focusWell,
                model::pause);
    }

    public void open(Timeline timeline) {
        model.open(timeline);
    }

    @FXML
    private void initialize() {
        play.textProperty().bind(model.playing().flatMap(on -> texts.of(on ? "action.pause" : "viewer.play")));
        model.playing().subscribe(on -> play.setIcon((on ? Feather.PAUSE : Feather.PLAY).getDescription()));
        Pickers.fill(
                speed,
                Playback.SPEEDS,
                factor -> texts.of("viewer.times", factor),
                model.speed(),
                model.speed()::setValue);
        takeOver.disableProperty()
                .bind(model.state().frameProperty().map(frame -> frame.game().isOver()));
        initializeSeekBar();

        Views.returnFocus(toolbar, boardController::focusWell);
        screen.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    private void initializeSeekBar() {
        seekBar.setBlockIncrement(5.0 * Time.SECOND);
        Runnable follow = () -> {
            long length = model.replay().getValue().length();
            long at = model.position().getValue().longValue();
            long countdown = model.state().planProperty().get().countdown();
            following = true;
            seekBar.setMax((double) length);
            seekBar.setValue((double) at);
            following = false;
            position.setText(clock(at - countdown) + " / " + clock(length - countdown));
        };
        model.position().subscribe(at -> follow.run());
        model.state().planProperty().subscribe(plan -> follow.run());
        model.replay().subscribe(replay -> follow.run());
        seekBar.valueProperty().subscribe((before, value) -> {
            if (!following) {
                model.seek(value.longValue());
            }
        });
        seekBar.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> model.pause());
    }

    private static Message caption(Replay replay, Language language) {
        Setup setup = replay.opening().setup();
        Summary summary = replay.summary();
        Message mode = Formats.name(setup.category(summary == null ? setup.difficulty() : summary.easiest()));
        return Stream.of(replay.signature().name(), Formats.date(language, "format.dateTime", replay.signature()))
                .filter(part -> !part.isEmpty())
                .map(Message::verbatim)
                .reduce(mode, (left, right) -> Message.of("category.and", left, right));
    }

    /** A control that was reached by Tab keeps its keys. */
    private void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            back();
        } else if (event.getTarget() instanceof Control || KeyRouter.isChord(event) || !steer(event.getCode())) {
            return;
        }
        event.consume();
    }

    private boolean steer(KeyCode key) {
        switch (key) {
            case SPACE, ENTER -> model.toggle();
            case LEFT -> model.stepBack();
            case RIGHT -> model.stepForward();
            case UP -> model.changeSpeed(1);
            case DOWN -> model.changeSpeed(-1);
            case HOME -> model.seek(0);
            case END -> model.seek(Replay.LONGEST);
            default -> {
                return false;
            }
        }
        return true;
    }

    @FXML
    private void back() {
        navigator.back();
    }

    @FXML
    private void toggle() {
        model.toggle();
    }

    @FXML
    private void stepBack() {
        model.stepBack();
    }

    @FXML
    private void stepForward() {
        model.stepForward();
    }

    @FXML
    private void takeOver() {
        model.pause();
        navigator.takeOver(
                model.replay().getValue(), model.position().getValue().longValue());
    }

    @FXML
    private void saveAs() {
        model.pause();
        navigator.saveAs(model.replay().getValue());
    }

    private static String clock(long time) {
        return Formats.figure(Figure.TIME, OptionalLong.of(Math.max(0, time)));
    }
}
