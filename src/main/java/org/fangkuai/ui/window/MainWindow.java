package org.fangkuai.ui.window;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.fangkuai.input.Action;
import org.fangkuai.input.Shortcut;
import org.fangkuai.io.ErrorLog;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.session.Status;
import org.fangkuai.session.WarmUp;
import org.fangkuai.settings.SoundSettings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.board.BoardRole;
import org.fangkuai.ui.command.Command;
import org.fangkuai.ui.command.Commands;
import org.fangkuai.ui.game.GameController;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.game.KeyRouter;
import org.fangkuai.ui.game.OverlayController;
import org.fangkuai.ui.game.ReminderViewModel;
import org.fangkuai.ui.game.ToolbarController;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.imports.ReplaySource;
import org.fangkuai.ui.input.InputBinder;
import org.fangkuai.ui.input.InputMethodSwitch;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.modes.CodeClipboard;
import org.fangkuai.ui.modes.ModeBarController;
import org.fangkuai.ui.modes.ModeViewModel;
import org.fangkuai.ui.race.RaceViewModel;
import org.fangkuai.ui.scenery.Backdrop;
import org.fangkuai.ui.scenery.Wallpaper;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.feather.Feather;

/** Builds the window from its parts. */
public final class MainWindow {
    /** Enough time for the first frame to be drawn. JavaFX has no event for that. */
    private static final Duration FIRST_FRAME = Duration.millis(250);

    /** A player who starts the next game within this time causes no review to begin. */
    private static final Duration PAUSE_BETWEEN_GAMES = Duration.seconds(2);

    private final Stage stage;
    private final Services services;
    private final Commands commands;
    private final ModeViewModel modes;
    private final GameViewModel game;
    private final RaceViewModel race;
    private final Screens screens;

    /** A seed, if given, decides the pieces of the mode that the window opens on. */
    public MainWindow(Stage stage, Services services, OptionalLong seed) {
        this.stage = stage;
        this.services = services;
        commands = new Commands(services.texts());
        modes = new ModeViewModel(services.settings(), seed);
        game = services.game(services.loops(), modes.setup(), services.repository(), commands::perform);
        services.repository().bests().subscribe(game::setBests);
        race = new RaceViewModel(game.state(), modes.setup(), services.settings(), services.repository());
        game.setKnownPieces(race::knownPieces);
        screens = new Screens(stage, services, game, modes, race, commands);
    }

    public void show() {
        Wallpaper wallpaper = new Wallpaper(services.settings(), services.tasks(), services.notices());
        Dialogs dialogs = new Dialogs(stage, services, game, screens, wallpaper);
        WindowCommands.define(commands, game, modes, services, dialogs, screens);
        guardClosing();
        ScreenView gameScreen = gameScreen();
        ObservableValue<ScreenView> shown = screens.overGame().map(other -> other.orElse(gameScreen));
        dialogs.setOnClosed(() -> shown.getValue().enter().run());
        ReplayDrops drops = new ReplayDrops(
                services.settings(),
                services.notices(),
                screens::open,
                screens.modes()::openCode,
                text -> screens.online().offer(text, /* joins= */ false));
        PlacesController places = new PlacesController(screens, new ScreenKeys(services.texts(), services.settings()));
        Parent root = Views.load(
                "window.fxml",
                Parent.class,
                new WindowController(
                        services,
                        commands,
                        game,
                        shown,
                        Backdrop.following(screens.appearance(), wallpaper, services.settings()),
                        drops::paste,
                        screens),
                places);
        places.listenTo(root, screens::isPlaying);
        drops.install(root, screens::isPlaying);
        listen(root);
        WindowPlacement placement = new WindowPlacement(stage, services.settings());
        applyTheme(placement.sceneFor(root), shown.flatMap(ScreenView::title));
        services.settings()
                .current()
                .map(SoundSettings::volumes)
                .subscribe(services.platform().audio()::setVolumes);
        placement.open();
        gameScreen.enter().run();
    }

    /** Offers the game that was left unfinished, unless the player starts another game before it has been loaded. */
    public void offerUnfinished() {
        services.repository().claimUnfinished(unfinished -> {
            if (game.state().status() == Status.READY) {
                screens.modes().follow(unfinished);
                game.load(unfinished, Message.of("state.unfinished"));
            }
        });
    }

    /** From now on, reviews stored games while no game is running and no other screen needs the processor. */
    public void reviewWhenIdle() {
        PauseTransition pause = new PauseTransition(PAUSE_BETWEEN_GAMES);
        pause.setOnFinished(event -> services.reviews().setAllowed(true));
        isIdle().subscribe(idle -> {
            services.reviews().setAllowed(false);
            pause.stop();
            if (idle) {
                pause.play();
            }
        });
    }

    public CrashHandler crashHandler(ErrorLog log) {
        return new CrashHandler(services, stage, log, screens::interrupt);
    }

    /** Delays work that the first frame does not need until that frame has been drawn. */
    public void afterFirstFrame(Runnable work) {
        GameSetup setup = modes.setup().getValue();
        PauseTransition drawing = new PauseTransition(FIRST_FRAME);
        drawing.setOnFinished(event -> {
            services.platform().background().execute(() -> WarmUp.play(setup));
            InputMethodSwitch.start(services.platform().background());
            work.run();
            addIcon("icon-256.png");
        });
        Platform.runLater(drawing::play);
    }

    public void open(Path... replays) {
        screens.open(Stream.of(replays).map(ReplaySource::of).toList());
    }

    /** Goes to Online, and joins the room of an invitation. */
    public void join(String invitation) {
        screens.online().offer(invitation, /* joins= */ true);
    }

    /** Pauses and saves the game, stops any outside bot and leaves any room, as closing the window does. */
    public void stopPlaying() {
        game.close();
        screens.online().close();
    }

    private ObservableValue<Boolean> isIdle() {
        return stage.showingProperty()
                .flatMap(open -> screens.showsNothingMoving().map(still -> open && still));
    }

    private void guardClosing() {
        CloseGuard guard = new CloseGuard(stage, services, screens::interrupt, screens.online());
        commands.define(
                Action.EXIT,
                Command.of(Action.EXIT, Feather.LOG_OUT, new SimpleBooleanProperty(true), guard::requestClose));
        stage.setOnCloseRequest(event -> {
            event.consume();
            guard.requestClose();
        });
    }

    private ScreenView gameScreen() {
        Texts texts = services.texts();
        GameState state = game.state();
        BoardController board = screens.boards().create(state, BoardRole.PLAYED);
        ReminderViewModel reminder = new ReminderViewModel(services.progress(), services.repository());
        screens.place().subscribe((before, now) -> reminder.refresh());
        Parent root = Views.load(
                "game.fxml",
                Parent.class,
                new GameController(
                        state,
                        screens.boards(),
                        race,
                        () -> ResultPanel.load(services, state, race, commands, screens)),
                board,
                new ToolbarController(texts, commands, board::focusBoard),
                new ModeBarController(
                        texts,
                        modes,
                        state,
                        commands,
                        new CodeClipboard(services.notices()),
                        screens.modes()::showChooser),
                new OverlayController(texts, game, race, commands, reminder, screens::showToday));
        ScreenKeys keys = new ScreenKeys(texts, services.settings());
        keys.attach(root, Shortcut.Screen.PRACTICE, Map.of(Shortcut.UNDO, () -> commands.perform(Action.UNDO)));
        keys.attach(root, Shortcut.Screen.WINDOW, Map.of(Shortcut.CHOOSE_MODE, screens.modes()::showChooser));
        return new ScreenView(
                root,
                state.statusProperty().map(MainWindow::title),
                modes.challenge().map(daily -> daily.isPresent() ? Message.of("today.challenge") : Message.NONE),
                state.specProperty(),
                board::focusBoard,
                () -> {});
    }

    private void listen(Parent root) {
        InputBinder input = new InputBinder(game);
        new KeyRouter(game.state(), input, screens.showsGame(), commands::perform).install(root);
        input.listen(
                services.pads(), () -> stage.isFocused() && screens.showsGame().getValue());
        stage.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                game.interrupt();
            }
        });
        stage.setOnHiding(event -> stopPlaying());
    }

    private void applyTheme(Scene scene, ObservableValue<Message> title) {
        screens.appearance()
                .map(Appearance::stylesheets)
                .subscribe(sheets -> scene.getStylesheets().setAll(sheets));
        scene.fillProperty()
                .bind(screens.appearance().map(shown -> shown.palette().get("ground")));
        scene.focusOwnerProperty()
                .flatMap(focused -> focused instanceof TextInputControl field ? field.textProperty() : null)
                .orElse("")
                .subscribe(services.platform().fonts()::prepareFor);
        stage.setScene(scene);
        stage.titleProperty().bind(services.texts().of(title));
        addIcon("icon-32.png");
    }

    private void addIcon(String file) {
        stage.getIcons()
                .add(new Image(
                        requireNonNull(MainWindow.class.getResource(file)).toExternalForm()));
    }

    private static Message title(Status status) {
        return Message.of(
                switch (status) {
                    case PAUSED -> "title.paused";
                    case OVER -> "title.over";
                    default -> "app.name";
                });
    }
}
