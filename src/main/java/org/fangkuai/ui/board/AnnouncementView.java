package org.fangkuai.ui.board;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.fangkuai.session.ViewState;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.i18n.Texts;

/** Shows the current {@link Announcement} over a board. */
public final class AnnouncementView extends StackPane {
    public AnnouncementView() {
        getStyleClass().add("announcement");
        setMouseTransparent(true);
        setMaxHeight(USE_PREF_SIZE);
        setCache(true);
    }

    void follow(Texts texts, ObservableValue<ViewState> view) {
        ObservableValue<Announcement> announcement = view.map(Announcement::of);
        Label label = new Label();
        getChildren().add(FitBox.of(label));
        // A binding would mark the node as changed at every pulse.
        announcement
                .map(Announcement::text)
                .subscribe(text -> label.textProperty().bind(texts.of(text)));
        announcement.map(Announcement::kind).subscribe(kind -> getStyleClass().setAll("announcement", Names.of(kind)));
        announcement.map(Announcement::opacity).subscribe(opacity -> {
            setOpacity(opacity);
            setVisible(opacity > 0);
        });
    }
}
