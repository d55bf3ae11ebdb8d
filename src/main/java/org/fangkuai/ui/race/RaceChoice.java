package org.fangkuai.ui.race;

import java.util.Optional;
import java.util.OptionalLong;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.fangkuai.session.race.Ghost;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** The two check boxes that turn a race against the offered ghost on, and put it on the same pieces. */
public final class RaceChoice {
    private RaceChoice() {}

    public static void addTo(Pane pane, Texts texts, RaceViewModel model) {
        CheckBox racing = checkBox("raceGhost");
        racing.textProperty()
                .bind(texts.of(
                        () -> offer(model.offered().getValue(), model.isPicked().getValue()), model.offered()));
        racing.selectedProperty().bindBidirectional(model.racing());

        CheckBox samePieces = checkBox("samePieces");
        samePieces.textProperty().bind(texts.of("race.samePieces"));
        samePieces.selectedProperty().bindBidirectional(model.samePieces());
        samePieces.disableProperty().bind(model.racing().not());
        Views.showWhile(model.offersSamePieces(), samePieces);
        pane.getChildren().addAll(racing, samePieces);
    }

    private static Message offer(Optional<Ghost> offered, boolean picked) {
        return offered.map(ghost -> Message.of(
                        picked ? "race.replay" : "race.best",
                        Formats.stat(Stat.STOPWATCH, OptionalLong.of(ghost.time()))))
                .orElse(Message.NONE);
    }

    private static CheckBox checkBox(String id) {
        CheckBox box = new CheckBox();
        box.setId(id);
        box.setWrapText(true);
        box.setMinHeight(Region.USE_PREF_SIZE);
        return box;
    }
}
