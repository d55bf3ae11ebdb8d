package org.fangkuai.ui.window;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Path;
import java.util.OptionalLong;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.fangkuai.io.ErrorLog;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.session.Soundtrack;
import org.fangkuai.session.Status;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.WarmUp;
import org.fangkuai.settings.SoundSettings;
import org.fangkuai.sound.Audio;
import org.fangkuai.text.Message;
import org.fangkuai.ui.game.BoardController;
import org.fangkuai.ui.game.GameController;
import org.fangkuai.ui.game.GameState;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.game.KeyRouter;
import org.fangkuai.ui.game.OverlayController;
import org.fangkuai.ui.game.ToolbarController;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.kit.Commands;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.ScreenView;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.modes.ChooserController;
import org.fangkuai.ui.modes.ModeChoice;
import org.fangkuai.ui.scenery.Backdrop;
import org.fangkuai.ui.scenery.Wallpaper;
import org.fangkuai.ui.theme.Appearance;

/** Builds the window from its parts. */
public final class MainWindow {
    /** Ample time for the first frame to be drawn, which JavaFX does not announce. */
    private static final Duration FIRST_FRAME = Duration.millis(250);

    private final Stage stage;
    private final Context context;
    private final Commands commands;
    private final ModeChoice choice;
    private final GameViewModel game;
    private final Screens screens;

    /** A seed, if given, decides the pieces of the mode that the window opens on. */
    public MainWindow(Stage stage, Context context, OptionalLong seed) {
        this.stage = stage;
        this.context = context;
        commands = new Commands(context.texts());
        choice = new ModeChoice(context.settings(), seed);
        game = new GameViewModel(context, choice.setup(), context.repository(), commands::perform);
        screens = new Screens(stage, context, game, choice);
    }

    public void show() {
        Wallpaper wallpaper = new Wallpaper(context);
        Dialogs dialogs = new Dialogs(stage, context, game, choice, screens.appearance(), wallpaper);
        WindowCommands.define(commands, game, context, dialogs, screens, stage);
        ScreenView gameScreen = gameScreen(dialogs);
        ObservableValue<ScreenView> shown = screens.overGame().map(other -> other.orElse(gameScreen));
        dialogs.setAfterwards(() -> shown.getValue().enter().run());
        Parent root = Views.load(
                "window.fxml",
                Parent.class,
                new WindowController(
                        context,
                        commands,
                        game,
                        shown,
                        Backdrop.following(screens.appearance(), wallpaper, context.settings())));
        listen(root);
        acceptDrops(root);
        WindowPlacement geometry = new WindowPlacement(stage, context.settings());
        dress(geometry.sceneFor(root), shown.flatMap(ScreenView::title));
        sound();
        geometry.open();
        gameScreen.enter().run();
    }

    /** Offers the game that was left unfinished, unless the player has begun another by the time that it is read. */
    public void offerUnfinished() {
        context.repository().claimUnfinished(unfinished -> {
            if (game.state().status() == Status.READY) {
                game.load(unfinished, Message.of("state.unfinished"));
            }
        });
    }

    public CrashHandler mishaps(ErrorLog log) {
        return new CrashHandler(context, stage, log, game::interrupt);
    }

    /** Holds back what the first frame can do without.  */
    public void afterFirstFrame(Runnable rest) {
        GameSetup setup = choice.setup().getValue();
        PauseTransition drawing = new PauseTransition(FIRST_FRAME);
        drawing.setOnFinished(event -> {
            context.host().background().execute(() -> WarmUp.play(setup));
            rest.run();
            addIcon("icon-256.png");
        });
        Platform.runLater(drawing::play);
    }

    public void open(Path replay) {
        screens.open(replay);
    }

    private ScreenView gameScreen(Dialogs dialogs) {
        Texts texts = context.texts();
        GameState state = game.state();
        BoardController board = new BoardController(context, state, screens.appearance(), BoardController.Use.PLAYED);
        Parent root = Views.load(
                "game.fxml",
                Parent.class,
                new GameController(texts, state),
                board,
                new ToolbarController(texts, commands, board::focusBoard),
                new ChooserController(
                        texts,
                        choice,
                        commands,
                        state.statusProperty().map(Status::isInProgress),
                        state.frameProperty().map(ViewState::bests),
                        dialogs::showOptions),
                new OverlayController(texts, game, commands));
        return new ScreenView(
                root, state.statusProperty().map(MainWindow::title), state.specProperty(), board::focusBoard, () -> {});
    }

    private void listen(Parent root) {
        KeyRouter.install(root, game, screens.showsGame(), commands::perform);
        context.pads()
                .listen(event -> game.accept(
                        event, stage.isFocused() && screens.showsGame().getValue()));
        stage.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                game.interrupt();
            }
        });
        stage.setOnHiding(event -> game.close());
    }

    private void acceptDrops(Parent root) {
        root.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        root.setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream()
                    .findFirst()
                    .map(File::toPath)
                    .ifPresent(screens::open);
            event.setDropCompleted(true);
        });
    }

    private void sound() {
        Audio audio = context.host().audio();
        context.settings().current().map(SoundSettings::volumes).subscribe(audio::setVolumes);
        Soundtrack soundtrack = new Soundtrack(audio, () -> context.settings().get(SoundSettings.TUNE));
        game.state().frameProperty().subscribe(soundtrack::follow);
    }

    private void dress(Scene scene, ObservableValue<Message> title) {
        screens.appearance()
                .map(Appearance::stylesheets)
                .subscribe(sheets -> scene.getStylesheets().setAll(sheets));
        scene.fillProperty()
                .bind(screens.appearance().map(shown -> shown.palette().get("ground")));
        stage.setScene(scene);
        stage.titleProperty().bind(context.texts().of(title::getValue, title));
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
