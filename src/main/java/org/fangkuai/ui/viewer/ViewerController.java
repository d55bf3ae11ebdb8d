package org.fangkuai.ui.viewer;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToolBar;
import javafx.scene.input.MouseEvent;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ReplaySession;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.IconButton;
import org.fangkuai.ui.controls.ScreenKeys;
import org.fangkuai.ui.game.BoardController;
import org.fangkuai.ui.game.WatchViewModel;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Fumens;
import org.fangkuai.ui.kit.Navigator;
import org.fangkuai.ui.kit.ScreenView;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.theme.Appearance;

/** The viewer: the game's own board under a toolbar that plays, steps and seeks. */
public final class ViewerController extends Controller {
    private final Context context;
    private final Navigator navigator;
    private final ReplaySession playback;
    private final WatchViewModel model;
    private final ObjectProperty<GameRecord> replay;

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

    public ViewerController(Context context, Navigator navigator, SeekIndex first) {
        super(context.texts());
        this.context = context;
        this.navigator = navigator;
        playback = new ReplaySession(first);
        model = new WatchViewModel(context, playback);
        replay = new SimpleObjectProperty<>(first.game());
    }

    public ScreenView load(ObservableValue<Appearance> appearance) {
        BoardController board = new BoardController(context, model.state(), appearance, BoardController.Use.WATCHED);
        Parent root = Views.load("viewer.fxml", Parent.class, this, board);
        ObservableValue<Message> caption =
                replay.flatMap(shown -> texts.language().map(language -> caption(shown, language)));
        return new ScreenView(
                root,
                new SimpleObjectProperty<>(Message.of("title.replay")),
                caption,
                model.state().specProperty(),
                board::focusBoard,
                model::pause);
    }

    /** A countdown is not worth watching. */
    public void open(SeekIndex timeline) {
        replay.set(timeline.game());
        speed.setValue(1.0);
        playback.load(timeline);
        playback.seek(timeline.end().startsAt() - 1);
        model.play();
    }

    @FXML
    private void initialize() {
        model.attach(texts, play, speed);
        model.attachKeys(
                screen,
                this::back,
                Map.ofEntries(
                        ScreenKeys.of("Left", this::stepBack),
                        ScreenKeys.of("Right", this::stepForward),
                        ScreenKeys.of("Home", () -> seek(0)),
                        ScreenKeys.of("End", () -> seek(playback.length())),
                        ScreenKeys.of("Shortcut+C", this::copyPosition)));
        Views.returnFocus(toolbar, boardController::focusBoard);
        seekBar.setBlockIncrement(5.0 * Time.SECOND);
        seekBar.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> model.pause());
        model.state().frameProperty().subscribe(this::follow);
        seekBar.valueProperty().subscribe((before, value) -> {
            if (!following) {
                seek(value.longValue());
            }
        });
    }

    private void follow(ViewState frame) {
        long countdown = frame.spec().countdown();
        following = true;
        seekBar.setMax((double) playback.length());
        seekBar.setValue((double) playback.position());
        following = false;
        position.setText(clock(playback.position() - countdown) + " / " + clock(playback.length() - countdown));
        takeOver.setDisable(frame.game().isOver() || withInputs().isEmpty());
    }

    private void seek(long moment) {
        model.act(() -> playback.seek(moment));
    }

    @FXML
    private void back() {
        navigator.back();
    }

    @FXML
    private void stepBack() {
        model.act(playback::stepBack);
    }

    @FXML
    private void stepForward() {
        model.act(playback::stepForward);
    }

    @FXML
    private void takeOver() {
        model.pause();
        withInputs().ifPresent(own -> navigator.takeOver(own, playback.position()));
    }

    @FXML
    private void saveAs() {
        model.pause();
        withInputs().ifPresent(navigator::saveAs);
    }

    @FXML
    public void review() {
        navigator.review(replay.get());
    }

    @FXML
    private void copyPosition() {
        Fumens.copy(context, playback.frame().game());
    }

    @FXML
    private void copyGame() {
        Fumens.copy(context, replay.get());
    }

    /** Only a game whose inputs are known can be saved as a replay, or played on. */
    private Optional<Replay> withInputs() {
        return replay.get() instanceof Replay own ? Optional.of(own) : Optional.empty();
    }

    private static Message caption(GameRecord replay, Language language) {

        return Stream.of(replay.info().name(), Formats.date(language, "format.dateTime", replay.info()))
                .filter(part -> !part.isEmpty())
                .map(Message::verbatim)
                .reduce(Formats.name(replay), (left, right) -> Message.of("category.and", left, right));
    }

    private static String clock(long time) {
        return Formats.stat(Stat.TIME, OptionalLong.of(Math.max(0, time)));
    }
}
