package org.fangkuai.ui.online;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Pane;
import org.fangkuai.input.Action;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.board.Changes;
import org.fangkuai.ui.command.Commands;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.controls.IconButton;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.online.OnlineViewModel.Page;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;

/** The Online place: its toolbar, and under it the entrance, the lobby or the round. */
public final class OnlineController extends Controller {
    private static final PseudoClass RECONNECTING = PseudoClass.getPseudoClass("reconnecting");

    private final OnlineModels models;
    private final OnlineViewModel place;
    private final BoardViews boards;
    private final Navigator navigator;
    private final Commands commands;
    private final EntranceController entrance;
    private final RoundController round;
    private final Map<Page, Parent> loaded = new EnumMap<>(Page.class);
    private final Map<Page, ChatController> chats = new EnumMap<>(Page.class);

    @FXML
    private Parent screen;

    @FXML
    private Node toolbar;

    @FXML
    private Node naming;

    @FXML
    private CheckedField playerName;

    @FXML
    private Node leave;

    @FXML
    private Label headline;

    @FXML
    private Label connection;

    @FXML
    private IconButton switchPage;

    @FXML
    private Node copyInvitation;

    @FXML
    private ButtonBase settings;

    @FXML
    private ButtonBase help;

    @FXML
    private Pane pages;

    public OnlineController(OnlineModels models, BoardViews boards, Navigator navigator, Commands commands) {
        super(boards.texts());
        this.models = models;
        this.boards = boards;
        this.navigator = navigator;
        this.commands = commands;
        place = models.place();
        entrance = new EntranceController(models.entrance(), models.nearby(), boards, navigator);
        round = new RoundController(models.round(), models.chat(), boards);
    }

    /** {@code outside} gives the look of the entrance, which has no game of its own. */
    public ScreenView load(Scene scene, GamepadModel pads, String loginName, ObservableValue<ModeSpec> outside) {
        Views.load("online.fxml", Parent.class, this);
        playerName.setPromptText(loginName);
        new RoomKeys(models.round(), () -> place.inView().get() && place.page().getValue() != Page.ENTRANCE)
                .install(scene, pads);
        return new ScreenView(
                screen,
                place.title(),
                models.room()
                        .isInside()
                        .flatMap(inside -> inside ? models.room().setup().map(GameSetup::spec) : outside),
                this::enter,
                this::exit);
    }

    /** Fills in a pasted invitation, and joins its room if that is wanted. It asks before it leaves another room. */
    public void offer(String invitation, boolean joins) {
        Runnable fillIn = () -> {
            models.entrance().offer(invitation);
            if (joins && models.entrance().problem().getValue().isEmpty()) {
                models.entrance().join(/* watches= */ false);
            }
            focusPage();
        };
        if (!models.room().isInside().getValue()) {
            fillIn.run();
        } else if (!models.invitation().isToThisRoom(invitation)) {
            confirmLeaving(place.questionBeforeLeaving().orElse(Message.of("online.leave.forAnother")), fillIn);
        }
    }

    @FXML
    private void initialize() {
        ObservableValue<Boolean> inside = models.room().isInside();
        Views.showWhile(inside.map(is -> !is), naming);
        Views.showWhile(inside, leave, copyInvitation);
        playerName.getStyleClass().remove("number");
        playerName.edit(boards.settings().property(GameSettings.NAME), this::rename, models.entrance()::report);
        headline.textProperty().bind(texts.of(place.headline()));
        showConnection();
        switchPage.textProperty().bind(texts.of(place.otherPage()));
        Views.showWhile(place.maySwitchPage(), switchPage);
        commands.attach(Action.SETTINGS, settings);
        commands.attach(Action.HELP, help);
        place.page().subscribe(this::show);
        models.round()
                .inView()
                .bind(place.inView().flatMap(shown -> place.page().map(page -> shown && page == Page.ROUND)));
        models.round().setOnStartKey(this::start);
        models.room().isPlaying().subscribe((before, playing) -> followPage());
        models.round().isOver().subscribe((before, over) -> followPage());
        inside.subscribe((before, now) -> models.nearby().forget());
        Views.returnFocus(toolbar, this::focusPage);
        ScreenKeys.onEscape(screen, this::escape);
    }

    @FXML
    private void leave() {
        place.questionBeforeLeaving()
                .ifPresentOrElse(question -> confirmLeaving(question, models.room()::leave), models.room()::leave);
    }

    @FXML
    private void switchPage() {
        place.switchPage();
    }

    @FXML
    private void copyInvitation() {
        models.invitation().copy();
    }

    private void focusPage() {
        if (!place.inView().get()) {
            return;
        }
        switch (place.page().getValue()) {
            case ENTRANCE -> entrance.focus();
            case LOBBY -> pages.requestFocus();
            case ROUND -> round.focus();
        }
    }

    /** Whoever is in the middle of a line of chat goes on typing it on the new page, unless their board is in play. */
    private void followPage() {
        Page page = place.page().getValue();
        boolean typing = screen.getScene() != null
                && screen.getScene().getFocusOwner() instanceof TextInputControl
                && !models.chat().draft().get().isEmpty();
        if (!typing || page == Page.ENTRANCE || models.room().isPlaying().getValue()) {
            focusPage();
        } else if (page == Page.ROUND && !models.round().isOver().getValue()) {
            round.focusChat();
        } else {
            // A field takes the focus only once it is visible.
            Platform.runLater(chatOn(page)::focus);
        }
    }

    private ChatController chatOn(Page page) {
        return chats.computeIfAbsent(page, any -> new ChatController(models.chat(), texts, this::focusPage));
    }

    private void enter() {
        place.inView().set(true);
        focusPage();
    }

    private void exit() {
        place.inView().set(false);
        models.round().interrupt();
    }

    private void rename(String typed) {
        GameSettings.checkName(typed.strip());
        boards.settings().set(GameSettings.NAME, typed.strip());
    }

    private void showConnection() {
        ObservableValue<Message> words = Changes.of(place.connection());
        connection.textProperty().bind(texts.of(words));
        Views.showWhile(words.map(now -> !now.equals(Message.NONE)), connection);
        Views.explain(connection, texts.of("online.pingHint"));
        place.isReconnecting().subscribe(trying -> connection.pseudoClassStateChanged(RECONNECTING, trying));
    }

    private void show(Page page) {
        pages.getChildren().setAll(loaded.computeIfAbsent(page, this::loadPage));
        if (page == Page.LOBBY) {
            // Loading it later would take a part of the first countdown.
            Platform.runLater(() -> loaded.computeIfAbsent(Page.ROUND, this::loadPage));
        }
        followPage();
    }

    private Parent loadPage(Page page) {
        ChatController chat = chatOn(page);
        Parent root = switch (page) {
            case ENTRANCE -> Views.load("entrance.fxml", Parent.class, entrance);
            case LOBBY ->
                Views.load(
                        "lobby.fxml",
                        Parent.class,
                        new LobbyController(models.lobby(), models.invitation(), texts),
                        new RulesController(models.lobby(), boards),
                        chat);
            case ROUND ->
                round.load(Views.load(
                        "standings.fxml",
                        Parent.class,
                        new StandingsController(models.standings(), models.lobby(), texts, navigator),
                        chat));
        };
        if (page != Page.ENTRANCE) {
            Views.returnFocus(root, this::focusPage);
        }
        return root;
    }

    private void start() {
        if (place.page().getValue() == Page.ROUND && !models.round().isOver().getValue()) {
            round.focusChat();
        } else {
            models.lobby().toggleReady();
        }
    }

    /** Esc always asks before it leaves a room, because it is the key for a pause in Play. */
    private void escape() {
        if (models.entrance().progress().getValue().isPresent()) {
            models.entrance().cancel();
        } else if (place.page().getValue() == Page.ENTRANCE) {
            navigator.back();
        } else if (screen.getScene().getFocusOwner() instanceof TextInputControl) {
            focusPage();
        } else {
            confirmLeaving(
                    place.questionBeforeLeaving().orElse(Message.of("online.leave.question")), models.room()::leave);
        }
    }

    private void confirmLeaving(Message question, Runnable action) {
        models.round().interrupt();
        Popups.choose(
                screen.getScene().getWindow(),
                texts,
                "online.leave.name",
                question,
                List.of(new Popups.Choice("agree", "online.leave.name", action)),
                () -> {});
    }
}
