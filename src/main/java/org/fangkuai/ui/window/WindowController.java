package org.fangkuai.ui.window;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.fangkuai.input.Action;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.LookSettings;
import org.fangkuai.settings.SoundSettings;
import org.fangkuai.settings.Theme;
import org.fangkuai.settings.WindowSettings;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.command.Commands;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.scenery.Backdrop;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;

/** The menu bar above the screen, and the notices below it. */
public final class WindowController extends Controller {
    private static final PseudoClass LARGE = PseudoClass.getPseudoClass("large");

    /** From this size on, the screens have larger text, so that their panels keep up with the board. */
    private static final Dimension2D LARGE_SIZE = new Dimension2D(1500, 900);

    private final Services services;
    private final Commands commands;
    private final GameViewModel game;
    private final Runnable paste;
    private final Screens screens;
    private final ObservableValue<ScreenView> screen;
    private final ObservableValue<Backdrop> backdrop;

    @FXML
    private Pane screenPane;

    @FXML
    private CanvasPane backdropPane;

    @FXML
    private Node topBar;

    @FXML
    private MenuBar menuBar;

    @FXML
    private ToggleGroup difficulties;

    @FXML
    private ToggleGroup languages;

    @FXML
    private Menu languageMenu;

    @FXML
    private RadioMenuItem chinese;

    @FXML
    private Menu themeMenu;

    @FXML
    private CheckMenuItem muteItem;

    @FXML
    private CheckMenuItem fullScreenItem;

    @FXML
    private Node mutedSign;

    @FXML
    private Label caption;

    @FXML
    private Region noticeBar;

    @FXML
    private Label notice;

    WindowController(
            Services services,
            Commands commands,
            GameViewModel game,
            ObservableValue<ScreenView> screen,
            ObservableValue<Backdrop> backdrop,
            Runnable paste,
            Screens screens) {
        super(services.texts());
        this.screen = screen;
        this.backdrop = backdrop;
        this.services = services;
        this.commands = commands;
        this.game = game;
        this.paste = paste;
        this.screens = screens;
    }

    @FXML
    private void initialize() {
        backdropPane.show(backdrop, Backdrop::paint);
        screenPane.getChildren().add(screen.getValue().root());
        screenPane
                .layoutBoundsProperty()
                .subscribe(size -> screenPane.pseudoClassStateChanged(
                        LARGE, size.getWidth() >= LARGE_SIZE.getWidth() && size.getHeight() >= LARGE_SIZE.getHeight()));
        hideBarsInFullScreen(screen.getValue().root().lookup("#toolbar"));
        screen.subscribe((before, now) -> {
            before.leave().run();
            screenPane.getChildren().set(1, now.root());
            now.root().applyCss();
            now.enter().run();
        });
        for (Menu menu : menuBar.getMenus()) {
            attachCommands(menu);
            menu.setOnShowing(event -> screens.interrupt());
        }
        Pickers.follow(
                difficulties, List.of(Difficulty.values()), services.settings().property(GameSettings.DIFFICULTY));
        Pickers.follow(languages, List.of(Language.values()), texts.language());
        languageMenu.setOnShowing(event ->
                chinese.textProperty().bind(texts.of(services.languages().nameOf(Language.ZH))));

        listThemes();
        services.settings().property(SoundSettings.MUTED).subscribe(muteItem::setSelected);
        Views.showWhile(muteItem.selectedProperty(), mutedSign);
        ObservableValue<Message> captionText = screen.flatMap(ScreenView::caption);
        caption.textProperty().bind(texts.of(captionText));
        // A narrow window has no room for it between the menus and the tabs.
        caption.widthProperty()
                .subscribe(width -> caption.setVisible(width.doubleValue() >= Math.floor(caption.prefWidth(-1))));
        services.settings().property(WindowSettings.FULL_SCREEN).subscribe(fullScreenItem::setSelected);

        ObservableList<Message> open = services.notices().open();
        Views.showWhile(Bindings.isNotEmpty(open), noticeBar);
        notice.textProperty().bind(texts.of(() -> first(open), open));
    }

    @FXML
    private void chooseLanguage(ActionEvent event) {
        Language wanted = Language.values()[languages.getToggles().indexOf((Toggle) event.getSource())];
        services.languages().choose(Optional.of(wanted));
        languages.selectToggle(
                languages.getToggles().get(texts.language().getValue().ordinal()));
    }

    @FXML
    private void pasteReplay() {
        paste.run();
    }

    @FXML
    private void learn() {
        screens.choose(Place.LEARN);
    }

    @FXML
    private void dismissNotice() {
        services.notices().withdraw(services.notices().open().get(0));
    }

    /** In full screen, a running game has the whole screen. A pause brings the bars back. */
    private void hideBarsInFullScreen(Node gameToolbar) {
        ObservableValue<Boolean> shown = services.settings()
                .property(WindowSettings.FULL_SCREEN)
                .flatMap(full -> game.state().statusProperty().map(status -> !(full && status.isRunning())));
        Views.showWhile(shown, topBar, gameToolbar);
    }

    private void listThemes() {
        ToggleGroup group = new ToggleGroup();
        for (Optional<Theme> theme : LookSettings.THEMES) {
            String name = theme.map(Names::of).orElse("auto");
            RadioMenuItem item = new RadioMenuItem();
            item.setId("theme-" + name);
            item.textProperty().bind(texts.of("theme." + name));
            item.setToggleGroup(group);
            item.setOnAction(event -> services.settings().set(LookSettings.THEME, theme));
            themeMenu.getItems().add(item);
        }
        Pickers.follow(group, LookSettings.THEMES, services.settings().property(LookSettings.THEME));
    }

    /** Attaches the commands to a menu's items. Each item names its action in its user data. */
    private void attachCommands(Menu menu) {
        for (MenuItem item : menu.getItems()) {
            if (item instanceof Menu inner) {
                attachCommands(inner);
            } else if (item.getUserData() instanceof String name) {
                commands.attach(Action.valueOf(name), item);
            }
        }
    }

    private static Message first(List<Message> open) {
        if (open.size() > 1) {
            return Message.of("notice.oneOf", open.get(0), open.size() - 1);
        }
        return open.isEmpty() ? Message.NONE : open.get(0);
    }
}
