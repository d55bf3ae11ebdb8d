package org.fangkuai.ui.online;

import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.room.protocol.Member;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One seat in the lobby's list: its player with their readiness, wins and ping, or a note that it is free. */
final class MemberRow extends HBox {
    private static final PseudoClass FREE = PseudoClass.getPseudoClass("free");
    private static final PseudoClass READY = PseudoClass.getPseudoClass("ready");
    private static final PseudoClass OWN = PseudoClass.getPseudoClass("own");
    private static final PseudoClass RECONNECTING = PseudoClass.getPseudoClass("reconnecting");

    private final LobbyViewModel model;
    private final Texts texts;

    MemberRow(LobbyViewModel model, int index, Texts texts) {
        this.model = model;
        this.texts = texts;
        getStyleClass().add("member");
        VBox.setVgrow(this, Priority.ALWAYS);
        model.player(index).subscribe(player -> {
            pseudoClassStateChanged(FREE, player.isEmpty());
            pseudoClassStateChanged(
                    READY, player.filter(row -> row.member().ready()).isPresent());
            pseudoClassStateChanged(OWN, player.filter(LobbyViewModel.Row::self).isPresent());
            pseudoClassStateChanged(
                    RECONNECTING,
                    player.filter(row -> !row.member().connected()).isPresent());
            getChildren().clear();
            player.ifPresentOrElse(this::show, () -> add(Message.of("online.lobby.free"), "hint"));
        });
    }

    /** Returns the host's button that removes a member. */
    static Button removeButton(LobbyViewModel model, LobbyViewModel.Row row, Texts texts) {
        Button remove = new Button("", new FontIcon(Feather.X));
        remove.setId("remove-" + row.member().id());
        remove.getStyleClass().add("remove");
        remove.accessibleTextProperty().bind(texts.of("online.lobby.remove", row.name()));
        Views.explain(remove, remove.accessibleTextProperty());
        remove.setOnAction(event -> model.remove(row.member()));
        remove.setVisible(row.removable());
        return remove;
    }

    private void show(LobbyViewModel.Row row) {
        Member member = row.member();
        Feather face = member.bot().isPresent() ? Feather.CPU : Feather.USER;
        Label badge = new Label("", new FontIcon(member.ready() ? Feather.CHECK : face));
        badge.getStyleClass().add("ready-badge");
        badge.accessibleTextProperty().bind(texts.of(member.ready() ? "online.member.ready" : "online.member.unready"));
        Views.explain(badge, badge.accessibleTextProperty());
        FitBox name = FitBox.of(Views.label(texts.of(row.name()), "member-name"));
        setHgrow(name, Priority.ALWAYS);
        getChildren().addAll(badge, name);
        if (row.host()) {
            add(Message.of("online.member.host"), "tag");
        }
        if (member.wins() > 0) {
            add(Message.of("card.wins", member.wins()), "wins");
        }
        FitBox link = FitBox.of(Views.label(texts.of(model.link(member)), "hint"));
        link.getStyleClass().add("link");
        Button remove = removeButton(model, row, texts);
        remove.setManaged(row.removable() || (row.self() && row.host()));
        getChildren().addAll(link, remove);
    }

    private void add(Message text, String styleClass) {
        Label label = Views.label(texts.of(text), styleClass);
        label.setMinWidth(USE_PREF_SIZE);
        getChildren().add(label);
    }
}
