package org.fangkuai.ui.settings;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TabPane;
import javafx.stage.Window;
import org.fangkuai.input.Device;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.SettingsViewModel;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.scenery.Wallpaper;
import org.fangkuai.ui.theme.Appearance;

/** The dialog that holds the pages. */
public final class SettingsController extends Controller {
    private final SettingsViewModel settings;
    private final List<Page> pages;

    @FXML
    private TabPane tabs;

    private SettingsController(Context context, ObservableValue<Appearance> appearance, Wallpaper wallpaper) {
        super(context.texts());
        settings = context.settings();
        pages = List.of(
                new HandlingPage(context, appearance),
                new BindingsPage(context, Device.KEYBOARD),
                new BindingsPage(context, Device.GAMEPAD),
                new LookPage(context, wallpaper),
                new SoundPage(context),
                new AccessPage(context, appearance),
                new BotPage(context),
                new GeneralPage(context));
    }

    public static Dialog<ButtonType> dialog(
            Window owner, Context context, ObservableValue<Appearance> appearance, Wallpaper wallpaper) {
        SettingsController controller = new SettingsController(context, appearance, wallpaper);
        DialogPane pane = Views.load("settings.fxml", DialogPane.class, controller);
        Dialog<ButtonType> dialog = Popups.create(owner, pane, context.texts(), "action.settings");
        Popups.addRestoreButton(pane, context.texts(), controller::restorePage);
        dialog.setOnHiding(event -> controller.shownPage().leave());
        return dialog;
    }

    @FXML
    private void initialize() {
        pages.forEach(page -> tabs.getTabs().add(page.tab()));
        tabs.getSelectionModel()
                .selectedIndexProperty()
                .subscribe((before, now) -> pages.get(before.intValue()).leave());
    }

    private void restorePage() {
        settings.restore(shownPage().settings());
    }

    private Page shownPage() {
        return pages.get(tabs.getSelectionModel().getSelectedIndex());
    }
}
