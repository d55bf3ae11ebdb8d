package org.fangkuai.ui.window;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.stage.Stage;
import org.fangkuai.input.Device;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.help.HelpController;
import org.fangkuai.ui.help.HelpController.Page;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.scenery.Wallpaper;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.settings.AccessPage;
import org.fangkuai.ui.settings.BindingsPage;
import org.fangkuai.ui.settings.BotPage;
import org.fangkuai.ui.settings.FiguresPage;
import org.fangkuai.ui.settings.GeneralPage;
import org.fangkuai.ui.settings.HandlingPage;
import org.fangkuai.ui.settings.HandlingTestViewModel;
import org.fangkuai.ui.settings.LookPage;
import org.fangkuai.ui.settings.SettingsController;
import org.fangkuai.ui.settings.SettingsPage;
import org.fangkuai.ui.settings.SoundPage;
import org.fangkuai.ui.theme.Appearance;

/** Opens the window's dialogs. Each pauses the game, and is loaded when it is first asked for. */
final class Dialogs {
    private enum Kind {
        HELP,
        SETTINGS
    }

    private final Map<Kind, Dialog<ButtonType>> loaded = new EnumMap<>(Kind.class);
    private final Stage owner;
    private final Services services;
    private final GameViewModel game;
    private final Screens screens;
    private final ObservableValue<Appearance> appearance;
    private final Wallpaper wallpaper;

    private final HelpController help;
    private Runnable onClosed = () -> {};

    Dialogs(Stage owner, Services services, GameViewModel game, Screens screens, Wallpaper wallpaper) {
        this.wallpaper = wallpaper;
        this.owner = owner;
        this.services = services;
        this.game = game;
        this.screens = screens;
        appearance = screens.appearance();

        help = new HelpController(services.texts(), services.settings(), services.pads(), appearance);
    }

    /** Sets the action that restores the focus when a dialog closes. */
    void setOnClosed(Runnable focus) {
        onClosed = focus;
    }

    void showHelp(boolean aboutPage) {
        Dialog<ButtonType> dialog = prepare(Kind.HELP, () -> help.createDialog(owner));
        HelpController.Topic inPlay =
                HelpController.Topic.of(game.state().setupProperty().get());
        if (screens.showsOnline()) {
            help.show(screens.online().helpTopic().orElse(inPlay), aboutPage ? Page.ABOUT : Page.ONLINE);
        } else {
            help.show(inPlay, aboutPage ? Page.ABOUT : Page.GAME);
        }
        dialog.show();
    }

    void showSettings() {
        prepare(
                        Kind.SETTINGS,
                        () -> SettingsController.dialog(owner, services.texts(), services.settings(), settingsPages()))
                .show();
    }

    private List<SettingsPage> settingsPages() {
        Texts texts = services.texts();
        SettingsViewModel settings = services.settings();
        PlatformServices platform = services.platform();
        HandlingTestViewModel testBoard = new HandlingTestViewModel(
                settings, setup -> services.game(services::silentLoop, setup, ReplaySink.NONE, command -> {}));
        return List.of(
                new HandlingPage(texts, settings, appearance, testBoard, services.pads()),
                new BindingsPage(texts, settings, Device.KEYBOARD, services.pads()),
                new BindingsPage(texts, settings, Device.GAMEPAD, services.pads()),
                new LookPage(texts, settings, wallpaper, platform.files()),
                new FiguresPage(texts, settings),
                new SoundPage(texts, settings, platform.audio(), platform.audioMissing()),
                new AccessPage(texts, settings, appearance),
                new BotPage(texts, settings),
                new GeneralPage(texts, settings, services.languages(), platform.loginName()));
    }

    private Dialog<ButtonType> prepare(Kind kind, Supplier<Dialog<ButtonType>> loader) {
        screens.interrupt();
        return loaded.computeIfAbsent(kind, absent -> {
            Dialog<ButtonType> dialog = loader.get();
            dialog.setOnHidden(event -> onClosed.run());
            return dialog;
        });
    }
}
