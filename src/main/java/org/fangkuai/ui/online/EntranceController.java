package org.fangkuai.ui.online;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.modes.IllustrationView;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.Views;

/** The ways into a room: hosting, an invitation, the games nearby and a server. */
public final class EntranceController extends Controller {
    private static final int PICTURES = 3;

    private final EntranceViewModel model;
    private final NearbyViewModel nearby;
    private final BoardViews boards;
    private final Navigator navigator;

    @FXML
    private ScrollPane scroller;

    @FXML
    private Pane pictures;

    @FXML
    private Node connecting;

    @FXML
    private Label connectingText;

    @FXML
    private Node cancelConnecting;

    @FXML
    private Node trouble;

    @FXML
    private Label problem;

    @FXML
    private Node watchKept;

    @FXML
    private Node ways;

    @FXML
    private TextField invitation;

    @FXML
    private Node join;

    @FXML
    private Label nearbyNote;

    @FXML
    private ProgressBar searching;

    @FXML
    private Pane nearbyGames;

    @FXML
    private Button findNearby;

    @FXML
    private TextField server;

    EntranceController(EntranceViewModel model, NearbyViewModel nearby, BoardViews boards, Navigator navigator) {
        super(boards.texts());
        this.model = model;
        this.nearby = nearby;
        this.boards = boards;
        this.navigator = navigator;
    }

    /** A field does not get the focus by itself, because it would keep the window's shortcuts. */
    void focus() {
        if (model.progress().getValue().isPresent()) {
            cancelConnecting.requestFocus();
        } else {
            (invitation.getText().isBlank() ? ways : join).requestFocus();
        }
    }

    @FXML
    private void initialize() {
        RoomMode.GAMES.stream()
                .limit(PICTURES)
                .forEach(game -> pictures.getChildren().add(new IllustrationView(game.picture(), boards.appearance())));
        invitation.textProperty().bindBidirectional(model.invitation());
        server.textProperty().bindBidirectional(model.server());
        Views.showMessage(connectingText, texts, model.progress());
        Views.showWhile(model.progress().map(Optional::isPresent), connecting);
        ways.disableProperty().bind(model.progress().map(Optional::isPresent));
        model.progress().subscribe((before, now) -> focus());
        Views.showMessage(problem, texts, model.problem());
        Views.showWhile(model.problem().map(Optional::isPresent), trouble);
        model.problem().subscribe(shown -> scroller.setVvalue(0));
        Views.showWhile(model.kept().map(Optional::isPresent), watchKept);
        nearbyNote.textProperty().bind(texts.of(nearby.note()));
        Views.showWhile(nearby.searching(), searching);
        // An indeterminate bar animates even while it is hidden.
        nearby.searching().subscribe(on -> searching.setProgress(on ? ProgressBar.INDETERMINATE_PROGRESS : 0));
        findNearby
                .textProperty()
                .bind(texts.of(nearby.searching().map(on -> Message.of(on ? "dialog.cancel" : "online.nearby.find"))));
        nearby.games()
                .subscribe(games -> nearbyGames
                        .getChildren()
                        .setAll(games.stream().map(this::row).toList()));
    }

    @FXML
    private void host() {
        model.host();
    }

    @FXML
    private void join() {
        model.join(/* watches= */ false);
    }

    @FXML
    private void watch() {
        model.join(/* watches= */ true);
    }

    @FXML
    private void open() {
        model.openOnServer();
    }

    @FXML
    private void cancel() {
        model.cancel();
    }

    @FXML
    private void findNearby() {
        nearby.toggle();
    }

    @FXML
    private void watchKept() {
        model.kept().getValue().ifPresent(navigator::watch);
    }

    private Node row(NearbyViewModel.Listed game) {
        VBox words = new VBox(
                FitBox.of(Views.label(texts.of(game.title()), "member-name")),
                FitBox.of(Views.label(texts.of(game.note()), "hint")));
        words.getStyleClass().add("wording");
        HBox.setHgrow(words, Priority.ALWAYS);
        Button enter = new Button();
        enter.textProperty().bind(texts.of("online.join.name"));
        enter.setOnAction(event -> model.join(game.invitation()));
        HBox row = new HBox(words, enter);
        row.getStyleClass().add("nearby-game");
        return row;
    }
}
