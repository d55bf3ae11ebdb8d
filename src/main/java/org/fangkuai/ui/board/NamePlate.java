package org.fangkuai.ui.board;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Seats;
import org.fangkuai.session.ViewState;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** The name of a board's player, and the rounds that they have won. */
public final class NamePlate extends HBox {
    public NamePlate() {
        getStyleClass().add("name-plate");
    }

    void follow(Texts texts, ObservableValue<ViewState> view, BoardRole role) {
        ObservableValue<Message> player =
                view.map(now -> role == BoardRole.DEMO ? Message.of("card.bot") : nameOf(now));
        Label name = Views.label(texts.of(Changes.of(player)), "player-name");
        Label wins = Views.label(texts.of(Changes.of(view.map(NamePlate::winsOf))), "wins");
        wins.setId("wins");
        FitBox nameBox = FitBox.of(name);
        setHgrow(nameBox, Priority.ALWAYS);
        wins.setMinWidth(USE_PREF_SIZE);
getChildren().setAll(nameBox, wins);
    }

    private static Message nameOf(ViewState view) {
        if (!view.playerName().isEmpty()) {
            return Message.verbatim(view.playerName());
        }
        Seats seats = view.spec().seats();
        if (view.seat() == Playable.FIRST_SEAT) {
            return Message.of(seats.secondPerson().isPresent() ? "card.firstPlayer" : "card.you");
        }
        return Formats.value(Names.of(seats.at(view.seat())));
    }

    private static Message winsOf(ViewState view) {
        return view.spec().hud().shows(HudSpec.Extra.PLAYER_NAMES)
                ? Message.NONE
                : Message.of("card.wins", view.playInfo().matchScore().winsOf(view.seat()));
    }
}
