package org.fangkuai.ui.board;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Seats;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** The name of a board's player and the rounds that they have won, with their pace if no card shows it. */
public final class NamePlate extends VBox {
    public NamePlate() {
        getStyleClass().add("name-plate");
    }

    void follow(Texts texts, ObservableValue<ViewState> view, BoardRole role, ObservableValue<Boolean> withPace) {
        ObservableValue<Message> player =
                view.map(now -> role == BoardRole.DEMO ? Message.of("card.bot") : nameOf(now));
        Label name = Views.label(texts.of(Changes.of(player)), "player-name");
        Label wins = Views.label(texts.of(Changes.of(view.map(NamePlate::winsOf))), "wins");
        wins.setId("wins");
        FitBox nameBox = FitBox.of(name);
        HBox.setHgrow(nameBox, Priority.ALWAYS);
        wins.setMinWidth(USE_PREF_SIZE);
        HBox line = new HBox(nameBox, wins);
        line.getStyleClass().add("name-line");

        ObservableValue<String> pps = StatText.of(Stat.PPS, view.when(withPace));
        ObservableValue<String> apm = StatText.of(Stat.APM, view.when(withPace));
        FitBox pace = FitBox.of(Views.label(
                texts.of(() -> Message.of("card.pace", pps.getValue(), apm.getValue()), pps, apm), "hint"));
        Views.showWhile(withPace, pace);
        getChildren().setAll(line, pace);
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
