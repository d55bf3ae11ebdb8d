package org.fangkuai.ui.online;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import org.fangkuai.mode.Opponent;
import org.fangkuai.net.Invitation;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.ChoiceMenu;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The lobby: the invitation, the players and spectators, and the buttons for taking part. */
public final class LobbyController extends Controller {
    private final LobbyViewModel model;
    private final InvitationViewModel invitation;

    @FXML
    private CheckBox listed;

    @FXML
    private Label shownInvitation;

    @FXML
    private ChoiceMenu addresses;

    @FXML
    private Label reach;

    @FXML
    private Label playersHeading;

    @FXML
    private Pane members;

    @FXML
    private Pane spectators;

    @FXML
    private Label waitingFor;

    @FXML
    private Button ready;

    @FXML
    private Button sit;

    @FXML
    private ChoiceMenu addBot;

    LobbyController(LobbyViewModel model, InvitationViewModel invitation, Texts texts) {
        super(texts);
        this.model = model;
        this.invitation = invitation;
    }

    /** Makes a button say Ready, Rematch or Not ready. It stands out while the round waits for this player. */
    static void showReady(Button button, LobbyViewModel model, Texts texts) {
        button.textProperty().bind(texts.of(model.readyText()));
        button.disableProperty().bind(model.mayGetReady().map(may -> !may));
        Views.showWhile(model.isSeated(), button);
        model.isReady()
                .subscribe(
                        done -> button.getStyleClass().setAll(done ? List.of("button") : List.of("button", "primary")));
    }

    @FXML
    private void initialize() {
        showInvitation();
        playersHeading.textProperty().bind(texts.of(model.heading()));
        for (int index = 0; index < Limits.MAX_PLAYERS; index++) {
            int seat = index;
            MemberRow row = new MemberRow(model, seat, texts);
            Views.showWhile(model.rules().map(rules -> seat < rules.seats()), row);
            members.getChildren().add(seat, row);
        }
        model.spectators().subscribe(this::showSpectators);
        waitingFor.textProperty().bind(texts.of(model.waitingFor()));
        showReady(ready, model, texts);
        sit.textProperty()
                .bind(texts.of(model.isSeated()
                        .map(seated -> Message.of(seated ? "online.lobby.watch" : "online.lobby.sit"))));
        sit.disableProperty().bind(model.mayChangeSeat().map(may -> !may));
        for (Opponent level : Opponent.BOT_LEVELS) {
            MenuItem item = new MenuItem();
            item.setId("bot-" + Names.of(level));
            item.textProperty().bind(texts.of(Formats.value(Names.of(level))));
            item.setOnAction(event -> model.addBot(level));
            addBot.getItems().add(item);
        }
        Views.showWhile(model.isHost(), addBot);
        addBot.disableProperty().bind(model.mayAddBot().map(may -> !may));
    }

    @FXML
    private void toggleReady() {
        model.toggleReady();
    }

    @FXML
    private void toggleSeat() {
        model.toggleSeat();
    }

    @FXML
    private void copy() {
        invitation.copy();
    }

    @FXML
    private void list() {
        invitation.setListed(listed.isSelected());
    }

    private void showInvitation() {
        invitation.chosen().subscribe(chosen -> {
            shownInvitation.setText(chosen.map(Invitation::toString).orElse(""));
            addresses.offer(
                    invitation.all().getValue(),
                    chosen,
                    each -> texts.of(Message.verbatim(each.server().host())),
                    invitation::choose);
        });
        Views.showWhile(invitation.all().map(all -> all.size() > 1), addresses);
        Views.showWhile(invitation.isHostedHere(), listed);
        Views.explain(listed, texts.of("online.invitation.listedHint"));
        invitation.listed().subscribe(listed::setSelected);
        reach.textProperty().bind(texts.of(invitation.reach()));
    }

    private void showSpectators(List<LobbyViewModel.Row> rows) {
        spectators.setManaged(!rows.isEmpty());
        spectators.setVisible(!rows.isEmpty());
        spectators.getChildren().setAll(Views.label(texts.of("online.lobby.spectators"), "heading"));
        for (LobbyViewModel.Row row : rows) {
            Message name = RoomTexts.joined(
                    row.name(),
                    row.host() ? Message.of("online.member.host") : Message.NONE,
                    row.member().connected() ? Message.NONE : Message.of("online.member.reconnecting"));
            FitBox shown = FitBox.of(Views.label(texts.of(name), row.self() ? "wins" : "caption"));
            HBox chip = new HBox(shown);
            chip.getStyleClass().add("spectator");
            if (row.removable()) {
                chip.getChildren().add(MemberRow.removeButton(model, row, texts));
            }
            spectators.getChildren().add(chip);
        }
    }
}
