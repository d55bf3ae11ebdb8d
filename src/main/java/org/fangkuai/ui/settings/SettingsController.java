package org.fangkuai.ui.settings;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TabPane;
import javafx.stage.Window;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The settings dialog, with a tab for each page. */
public final class SettingsController extends Controller {
    private final SettingsViewModel settings;
    private final List<SettingsPage> pages;

    @FXML
    private TabPane tabs;

    private SettingsController(Texts texts, SettingsViewModel settings, List<SettingsPage> pages) {
        super(texts);
        this.settings = settings;
        this.pages = pages;
    }

    public static Dialog<ButtonType> dialog(
            Window owner, Texts texts, SettingsViewModel settings, List<SettingsPage> pages) {
        SettingsController controller = new SettingsController(texts, settings, pages);
        DialogPane pane = Views.load("settings.fxml", DialogPane.class, controller);
        Dialog<ButtonType> dialog = Popups.create(owner, pane, texts, "action.settings");
        Popups.addRestoreButton(pane, texts, controller::restorePage);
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
        settings.restore(shownPage().shownSettings());
    }

    private SettingsPage shownPage() {
        return pages.get(tabs.getSelectionModel().getSelectedIndex());
    }
}
