package org.fangkuai.ui.window;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.stage.Stage;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.help.HelpController;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.modes.ModeChoice;
import org.fangkuai.ui.modes.OptionsController;
import org.fangkuai.ui.scenery.Wallpaper;
import org.fangkuai.ui.settings.SettingsController;
import org.fangkuai.ui.theme.Appearance;

/** Opens the window's dialogs. Each pauses the game, and is loaded when it is first asked for. */
final class Dialogs {
    private enum Kind {
        HELP,
        SETTINGS,
        OPTIONS
    }

    private final Map<Kind, Dialog<ButtonType>> loaded = new EnumMap<>(Kind.class);
    private final Stage owner;
    private final Context context;
    private final GameViewModel game;
    private final ModeChoice choice;
    private final ObservableValue<Appearance> appearance;
    private final Wallpaper wallpaper;

    private final HelpController help;
    private Runnable afterwards = () -> {};

    Dialogs(
            Stage owner,
            Context context,
            GameViewModel game,
            ModeChoice choice,
            ObservableValue<Appearance> appearance,
            Wallpaper wallpaper) {
        this.wallpaper = wallpaper;
        this.owner = owner;
        this.context = context;
        this.game = game;
        this.choice = choice;
        this.appearance = appearance;

        help = new HelpController(context.texts(), game, context.pads());
    }

    /** What gives the focus back when a dialog closes. */
    void setAfterwards(Runnable focus) {
        afterwards = focus;
    }

    void showHelp(boolean aboutPage) {
        Dialog<ButtonType> dialog = prepare(Kind.HELP, () -> help.createDialog(owner));
        help.turnTo(aboutPage);
        dialog.show();
    }

    void showSettings() {
        prepare(Kind.SETTINGS, () -> SettingsController.dialog(owner, context, appearance, wallpaper))
                .show();
    }

    void showOptions() {
        prepare(Kind.OPTIONS, () -> OptionsController.dialog(owner, context.texts(), choice))
                .show();
    }

    private Dialog<ButtonType> prepare(Kind kind, Supplier<Dialog<ButtonType>> loader) {
        game.interrupt();
        return loaded.computeIfAbsent(kind, absent -> {
            Dialog<ButtonType> dialog = loader.get();
            dialog.setOnHidden(event -> afterwards.run());
            return dialog;
        });
    }
}
