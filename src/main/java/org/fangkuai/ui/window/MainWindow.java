package org.fangkuai.ui.window;

import static java.util.Objects.requireNonNull;

import java.util.OptionalLong;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.fangkuai.play.Frame;
import org.fangkuai.play.Soundtrack;
import org.fangkuai.play.Status;
import org.fangkuai.sound.Audio;
import org.fangkuai.storage.SoundSettings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.game.GameController;
import org.fangkuai.ui.game.GameModel;
import org.fangkuai.ui.game.KeyRouter;
import org.fangkuai.ui.game.OverlayController;
import org.fangkuai.ui.game.ToolbarController;
import org.fangkuai.ui.kit.Commands;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Texts;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.modes.ChooserController;
import org.fangkuai.ui.modes.ModeChoice;
import org.fangkuai.ui.scenery.Backdrop;
import org.fangkuai.ui.scenery.Wallpaper;
import org.fangkuai.ui.theme.Appearance;

/** Builds the window from its parts. */
public final class MainWindow {

    private final Stage stage;
    private final Context context;
    private final Commands commands;
    private final ModeChoice choice;
    private final GameModel game;
    private final ObservableValue<Appearance> appearance;

    /** A seed, if given, decides the pieces of the mode that the window opens on. */
    public MainWindow(Stage stage, Context context, OptionalLong seed) {
        this.stage = stage;
        this.context = context;
        commands = new Commands(context.texts());
        choice = new ModeChoice(context.settings(), seed);
        game = new GameModel(context, choice.setup(), commands::perform);
        appearance = AppearanceChoice.of(context, game.state().planProperty());
    }

    public void show() {
        Texts texts = context.texts();
        Wallpaper wallpaper = new Wallpaper(context);
        GameController screen = new GameController(
                texts, game, appearance, Backdrop.following(appearance, wallpaper, context.settings()));
        Dialogs dialogs = new Dialogs(stage, context, game, choice, appearance, wallpaper, screen::focusWell);
        WindowCommands.define(commands, game, context.settings(), dialogs, stage);
        Parent root = Views.load(
                "window.fxml",
                Parent.class,
                new WindowController(context, commands, game),
                screen,
                new ToolbarController(texts, commands, screen::focusWell),
                new ChooserController(
                        texts,
                        choice,
                        commands,
                        game.state().statusProperty().map(Status::isInProgress),
                        game.state().frameProperty().map(Frame::bests),
                        dialogs::showOptions),
                new OverlayController(texts, game, commands));
        listen(root);
        dress(root);
        sound();
        Geometry.open(stage, context.settings());
        screen.focusWell();
    }

    private void listen(Parent root) {
        KeyRouter.install(root, game);
        context.pads().listen(event -> game.accept(event, stage.isFocused()));
        stage.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                game.interrupt();
            }
        });
        stage.setOnHiding(event -> game.interrupt());
    }

    private void sound() {
        Audio audio = context.host().audio();
        context.settings().current().map(SoundSettings::volumes).subscribe(audio::setVolumes);
        Soundtrack soundtrack = new Soundtrack(audio, () -> context.settings().get(SoundSettings.TUNE));
        game.state().frameProperty().subscribe(soundtrack::follow);
    }

    private void dress(Parent root) {

        Scene scene = new Scene(root);
        appearance
                .map(Appearance::stylesheets)
                .subscribe(sheets -> scene.getStylesheets().setAll(sheets));
        scene.fillProperty().bind(appearance.map(shown -> shown.palette().get("ground")));
        stage.setScene(scene);

        ObservableValue<Status> status = game.state().statusProperty();
        stage.titleProperty().bind(context.texts().of(() -> title(status.getValue()), status));
        for (int size : new int[] {32, 256}) {
            stage.getIcons()
                    .add(new Image(requireNonNull(MainWindow.class.getResource("icon-" + size + ".png"))
                            .toExternalForm()));
        }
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
